// What the service worker is given, beyond the types of any worker.

// From web/worker.go.
interface ListedFile {
  name: string;
  hash: string;
  size: number;
  type: string;
  gzipped: boolean;
  seal?: string;
}

declare const SITE: { version: string; wasm: ListedFile; reader: ListedFile; files: ListedFile[] };

declare const clients: Clients;
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
declare function addEventListener<K extends keyof ServiceWorkerGlobalScopeEventMap>(
  type: K, listener: (event: ServiceWorkerGlobalScopeEventMap[K]) => unknown): void;
