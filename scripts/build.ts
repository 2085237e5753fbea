import { runSteps } from "./build/run-steps";
import { ALL_STEPS, CLI_STEPS } from "./build/steps";

await runSteps(process.argv[2] === "cli" ? CLI_STEPS : ALL_STEPS);
