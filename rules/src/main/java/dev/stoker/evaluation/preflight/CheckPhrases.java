package dev.stoker.evaluation.preflight;

import dev.stoker.rules.quantity.Amount;
import dev.stoker.storage.model.Attachments;
import dev.stoker.storage.model.CapacityLoad;
import dev.stoker.storage.model.LoadChecker;
import dev.stoker.storage.model.SteadySum;
import java.util.Map;

/** What each check measures, as it reads in a sentence. */
public final class CheckPhrases {

    private static final String INODES = "inodes";

    private static final Map<String, String> BY_ID = Map.ofEntries(
            Map.entry(CapacityLoad.ID, "capacity"),
            Map.entry(INODES, "inodes"),
            Map.entry(Attachments.ID, "node attachments"),
            Map.entry(LoadChecker.SHARED_BUDGET, "reads and writes at once"),
            Map.entry(SteadySum.READ, "all steady reads at once"),
            Map.entry(SteadySum.WRITE, "all steady writes at once"),
            Map.entry(SteadySum.IOPS, "all read requests at once"),
            Map.entry("datasetRead", "dataset reads"),
            Map.entry("datasetIops", "dataset IOPS"),
            Map.entry("datasetMetadataOps", "dataset file opens"),
            Map.entry("datasetLatency", "dataset read latency"),
            Map.entry("checkpointWrite", "checkpoint saves"),
            Map.entry("checkpointRead", "checkpoint restores"),
            Map.entry("homesMetadataOps", "file opens in home directories"),
            Map.entry("archiveWrite", "archive writes"),
            Map.entry("fineTuningReadWrite", "loading and saving the model"),
            Map.entry("baseModelRead", "loading the base model"),
            Map.entry("weightsRead", "loading the weights"),
            Map.entry("weightsReload", "reloading the weights"),
            Map.entry("weightsWrite", "writing new weights"),
            Map.entry("kvCacheRead", "KV cache reads"),
            Map.entry("kvCacheWrite", "KV cache writes"),
            Map.entry("preparationRead", "preparation reads"),
            Map.entry("preparationWrite", "preparation writes"),
            Map.entry("vectorIndexRead", "vector index reads"),
            Map.entry("vectorIndexIops", "vector index IOPS"),
            Map.entry("vectorIndexLatency", "vector index latency"));

    private CheckPhrases() {}

    /** "checkpoint restores". A load that a house rule adds has only its id. */
    public static String of(String id) {
        return BY_ID.getOrDefault(id, id);
    }

    /** "20 GB/s for checkpoint restores", "4 TB of capacity", "16 node attachments". */
    public static String of(String id, Amount amount) {
        String link = switch (id) {
            case CapacityLoad.ID -> " of ";
            case INODES, Attachments.ID -> " ";
            default -> " for ";
        };
        return amount.text() + link + of(id);
    }
}
