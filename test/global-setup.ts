import { runSteps } from "@/scripts/build/run-steps";
import { CLI_STEPS } from "@/scripts/build/steps";

export async function setup() {
  await runSteps(CLI_STEPS);
}
