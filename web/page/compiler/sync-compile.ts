// While Firefox optimises clang in the background, which takes two cores a minute, any module that is
// compiled asynchronously waits behind it. A worker may block, so here every module is made at once.
Object.assign(WebAssembly, {
  compile: async (bytes: BufferSource) => new WebAssembly.Module(bytes),
  compileStreaming: async (response: Response) => new WebAssembly.Module(await response.arrayBuffer()),
});
