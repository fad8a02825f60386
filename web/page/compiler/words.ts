import { bilingual } from "../../text/language.ts";
import type { Cause } from "../fetched/setback.ts";

const megabytes = (bytes: number): string => `${Math.max(1, Math.round(bytes / 1e6))} MB`;
const share = (missing: number, size: number): string =>
  `${((size - missing) / 1e6).toFixed(1)} / ${(size / 1e6).toFixed(1)} MB`;

export const compilerWords = bilingual(
  {
    retry: "再试一次",
    cancel: "取消",
    toFetch: (bytes: number) => `第一次运行或评测，要下载 ${megabytes(bytes)} 的编译器，以后不用再下载。`,
    restToFetch: (bytes: number) => `编译器还差 ${megabytes(bytes)} 没有下载。`,
    notKept: "浏览器的存储空间不够，或者不让保存，下次打开网页还要重新下载编译器。",
    fetched: share,
    phases: {
      fetching: "正在下载编译器",
      starting: "正在启动编译器…",
    },
    setbacks: {
      network: "下载中断了。检查一下网络再试一次，已经下载好的部分不用重新下载。",
      missing: "网站上找不到编译器的文件，可能是网站刚更新过。刷新一下网页再试，你的程序不会丢。",
      damaged: "下载的编译器文件坏了，已经删掉。再试一次会重新下载。",
      incomplete: "这个离线文件不完整，可能是没有复制完。请重新复制一份。",
      memory: "内存不够，编译器要用大约 500 MB。可以关掉别的网页和程序再试一次。",
      browser: "这个浏览器运行不了编译器。可以换一个新版的 Chrome、Edge 或 Firefox。",
      stopped: "编译器意外停止了，这不一定是你的程序的问题。",
    } satisfies Record<Cause, string>,
  },
  {
    retry: "Try again",
    cancel: "Cancel",
    toFetch: (bytes) => `The first run downloads a ${megabytes(bytes)} compiler, once.`,
    restToFetch: (bytes) => `${megabytes(bytes)} of the compiler is still to download.`,
    notKept:
      "The browser’s storage is full or forbidden, so your next visit will download the compiler again.",
    fetched: share,
    phases: {
      fetching: "Downloading",
      starting: "Starting the compiler…",
    },
    setbacks: {
      network: "The download broke off. Check the connection and try again: what has arrived is kept.",
      missing:
        "The compiler’s files are not on this site, which may have just been updated. Reload the page: your program stays.",
      damaged: "The downloaded compiler was damaged, and has been deleted. Trying again downloads it anew.",
      incomplete: "This offline file is not whole: its copying may have broken off. Copy it again.",
      memory:
        "There is too little memory: the compiler needs about 500 MB. Close other tabs and programs, and try again.",
      browser: "This browser cannot run the compiler. A recent Chrome, Edge or Firefox can.",
      stopped: "The compiler stopped unexpectedly. That may not be your program’s fault.",
    },
  },
);
