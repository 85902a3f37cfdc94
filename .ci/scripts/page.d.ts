// What the page's scripts are given, beyond the standard library's types.

// From web/assemble.go.
declare const LANGUAGES: { selector: string; language: string; labelled: boolean }[];
declare const READER: { name: string; size: number };
declare const PARTS: { wasm: string; wasmSize: number; background: string; sprite: string };

interface Window {
  tingpaiHost: object;
}

// Safari's.
interface Navigator {
  readonly standalone?: boolean;
}

// Chromium's.
interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}

// A key, a tap or the focus always lands on an element.
interface UIEvent {
  readonly target: HTMLElement;
}
