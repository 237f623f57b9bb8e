// Runs the library, one request at a time. The first message is its compiled module.
"use strict";

onmessage = ({data: module}) => {
  const loading = loadSolver({
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports).then(done);
      return {};
    },
  });
  onmessage = async ({data: {files = [], ...request}}) => {
    try {
      const solver = await loading;
      // The problem is some way down, since it may name a file in the folder above it.
      const folder = `/revision-${request.revision}/a/b/c`;
      solver.FS.mkdirTree(folder);
      solver.FS.chdir(folder);
      for (const [path, content] of files) {
        const escaped = path.split("/").map(encodeURIComponent).join("/");
        solver.FS.mkdirTree(
          decodeURIComponent(new URL(".", `file://${folder}/${escaped}`).pathname),
        );
        solver.FS.writeFile(path, content);
      }
      solver.FS.writeFile("/request", JSON.stringify(request));
      solver._respond();
      postMessage(JSON.parse(new TextDecoder().decode(solver.FS.readFile("/response"))));
    } catch {
      postMessage(null);
    }
  };
};
