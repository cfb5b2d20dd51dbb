package dev.stoker.rules.storage;

import dev.stoker.text.Named;

/** The kinds of storage that Stoker chooses among. */
public enum StorageKind implements Named {
    SHARED_FILESYSTEM("a shared filesystem"),
    OBJECT_STORAGE("object storage"),
    OBJECT_STORAGE_WITH_NVME_CACHE("object storage with an NVMe cache"),
    LOCAL_NVME("local NVMe"),
    MULTI_ATTACH_BLOCK("a multi-attach block volume"),
    NETWORK_BLOCK("a network block volume");

    private final String phrase;

    StorageKind(String phrase) {
        this.phrase = phrase;
    }

    /** The kind as it reads in a sentence. */
    public String phrase() {
        return phrase;
    }

    public boolean isObjectStore() {
        return this == OBJECT_STORAGE || this == OBJECT_STORAGE_WITH_NVME_CACHE;
    }

    /** Whether several workloads can use one storage of this kind. Volumes and NVMe belong to one workload's nodes. */
    public boolean isPoolable() {
        return this == SHARED_FILESYSTEM || isObjectStore();
    }

    /** Whether one device of this kind is seen by one node alone. */
    public boolean isPrivate() {
        return this == LOCAL_NVME || this == NETWORK_BLOCK;
    }
}
