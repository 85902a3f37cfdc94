// What no test of a feature can tell, and so is read from the browser's name.

const agent = navigator.userAgent;

// iPads call themselves Macs.
export const onIOS = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
export const installedOnIOS = onIOS && Boolean(navigator.standalone);

// Every browser on iOS is Safari underneath.
export const inSafari = !navigator.standalone && (onIOS || /Macintosh.* Version\/.* Safari\//.test(agent));

// A page inside a chat or shopping app cannot be installed, nor opened again without a network.
const apps = /MicroMessenger|\bQQ\/|Weibo|AlipayClient|DingTalk|Lark\/|aweme|xhsdiscover|\bLine\/|FBAN|FBAV|Instagram/i;
export const insideAnApp = apps.test(agent) || (onIOS && !installedOnIOS && !agent.includes("Safari/"));

// An iPad that calls itself a Mac gives only Safari's version, which is the system's. With neither, it may be old.
/** @type {(major: number, minor: number) => boolean} */
export function iOSBefore(major, minor) {
  const version = agent.match(/ OS (\d+)_(\d+)/) ?? agent.match(/ Version\/(\d+)\.(\d+)/);
  return !version || (Number(version[1]) - major || Number(version[2]) - minor) < 0;
}
