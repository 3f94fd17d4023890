import { extname } from "node:path";

/** A thread's script that lies beside `module`, and the arguments that Node needs to run it. */
export function threadScript(name: string, module: string): { script: URL; execArgv: string[] } {
  const extension = extname(module);
  const script = new URL(name + extension, module);
  if (extension !== ".ts") return { script, execArgv: [] };
  // In a checkout the thread's code is TypeScript, and a thread does not inherit the loader for that.
  const register = `import { register } from ${JSON.stringify(import.meta.resolve("tsx/esm/api"))}; register();`;
  return { script, execArgv: ["--import", `data:text/javascript,${encodeURIComponent(register)}`] };
}
