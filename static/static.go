// Package static holds the site's files that are not built: the tile sprite,
// the icons, the photo reader's weights, the stylesheets, the scripts and the templates.
package static

import "embed"

//go:generate go run ./draw
//go:generate sh -c "rsvg-convert --zoom 2 tiles.svg | pngquant --nofs --speed 1 --strip 80 - > tiles.png"

// Files is the content of this folder, less the programs that draw the art and train the photo reader.
//
//go:embed tiles.svg tiles.png labels.png FONT-NOTICE.txt reader.bin PHOTO-NOTICE.txt icons style script index.html tingpai.d.ts manifest.webmanifest
var Files embed.FS
