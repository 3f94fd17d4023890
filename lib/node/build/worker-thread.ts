import { parentPort, workerData } from "node:worker_threads";
import { Jobs, runJob } from "../../build/jobs.ts";

// What a thread of a `WorkerPool` runs. It answers jobs in the order that they came in.
const jobs = new Jobs(workerData);
parentPort?.on("message", ({ name, input }) => parentPort?.postMessage(runJob(jobs, name, input)));
