// Command wasm is the page's main in the browser. It must never import the
// server, which would double the download.
package main

import "github.com/tingpai/tingpai/app"

func main() { app.Run() }
