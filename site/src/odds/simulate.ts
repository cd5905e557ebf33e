import { ApiError } from "../api/client.ts";
import { readEvents } from "../api/stream.ts";
import type { SimulatedOdds, SimulationProgress } from "../api/types.ts";

export async function simulate(
  variantId: string,
  { games, players }: { games: number; players: number },
  signal: AbortSignal,
  onProgress: (progress: SimulationProgress) => void,
): Promise<SimulatedOdds> {
  const path = `/v1/variants/${variantId}/simulation?games=${games}&players=${players}`;
  let result: SimulatedOdds | undefined;
  await readEvents(path, { signal }, (event, data) => {
    if (event === "result") result = JSON.parse(data);
    else if (event === "progress") onProgress(JSON.parse(data));
  });
  if (!result) throw new ApiError();
  return result;
}
