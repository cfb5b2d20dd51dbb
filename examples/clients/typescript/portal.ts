// Sizes a workload, checks storage against it, and reads a refusal. Takes Stoker's URL.
import {
  Configuration,
  PreflightsApi,
  ProblemFromJSON,
  RecommendationsApi,
  ResponseError,
  type WorkloadSpec,
} from "../target/stoker";

function workload(parameters: string, nodes: number): WorkloadSpec {
  return {
    name: "portal-typescript",
    tier: "better",
    model: { parameters },
    cluster: { nodes },
    training: { checkpoint: { bytesPerParameter: 14 } },
  };
}

async function main() {
  const stoker = new Configuration({ basePath: process.argv[2], accessToken: process.env.STOKER_KEY });
  const recommendations = new RecommendationsApi(stoker);

  const answer = await recommendations.createRecommendation({ workloadSpec: workload("70B", 16) });
  const size = answer.figures.checkpointSize;
  console.log(`${answer.workloadName} version ${answer.version}`);
  console.log(answer.summary);
  console.log(`A checkpoint is ${size.value} ${size.unit}`);

  const preflight = await new PreflightsApi(stoker).createPreflight({
    preflightRequest: {
      recommendationId: answer.id,
      storage: [{ roles: ["checkpoints"], storageKind: "shared-filesystem", capacity: "100 GB" }],
    },
  });
  console.log(`Pre-flight: ${preflight.verdict}`);

  try {
    await recommendations.createRecommendation({ workloadSpec: workload("plenty", -1) });
  } catch (refusal) {
    if (!(refusal instanceof ResponseError) || refusal.response.status !== 400) {
      throw refusal;
    }
    const problem = ProblemFromJSON(await refusal.response.json());
    console.log(`Refused with ${problem.status}`);
    for (const fault of problem.errors ?? []) {
      console.log(`${fault.field}: ${fault.message}`);
    }
  }
}

void main();
