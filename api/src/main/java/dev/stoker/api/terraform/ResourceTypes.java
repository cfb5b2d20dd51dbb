package dev.stoker.api.terraform;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The types of resource that a pre-flight needs, and the attributes that may be kept of each. */
final class ResourceTypes {

    /** Storage that the catalog cannot size. It is still reported, so that a role is not given to something else. */
    private static final Set<String> OTHER_STORAGE = Set.of(
            "aws_fsx_file_cache",
            "aws_fsx_ontap_file_system",
            "aws_fsx_windows_file_system",
            "awscc_efs_file_system",
            "azurerm_elastic_san_volume",
            "azurerm_hpc_cache",
            "azurerm_qumulo_file_system",
            "azurerm_storage_share",
            "google_compute_region_disk",
            "google_netapp_volume",
            "oci_file_storage_file_system");

    private static final Set<String> BLOCK_VOLUMES = Set.of(
            "aws_ebs_volume",
            "azurerm_managed_disk",
            "google_compute_disk",
            "google_compute_region_disk",
            "nebius_compute_v1_disk");

    private final Set<String> storage = new HashSet<>(OTHER_STORAGE);
    private final Map<String, Selection> toKeep = new HashMap<>();
    private final Map<String, Selection> toRead = new HashMap<>();

    ResourceTypes(Map<String, ? extends Collection<String>> sizingAttributes) {
        storage.addAll(sizingAttributes.keySet());
        Map<String, Collection<String>> paths = new HashMap<>();
        OTHER_STORAGE.forEach(type -> paths.put(type, List.of()));
        paths.putAll(sizingAttributes);
        NodeResource.NODES.forEach((type, shape) -> paths.put(type, shape.paths()));
        NodeResource.TEMPLATES.forEach((type, shape) -> paths.put(type, shape.paths()));
        paths.forEach((type, kept) -> {
            toKeep.put(type, Selection.of(kept));
            toRead.put(type, withRoleTag(kept.stream()));
        });
        toRead.put("", withRoleTag(paths.values().stream().flatMap(Collection::stream)));
    }

    boolean matters(String type) {
        return toKeep.containsKey(type);
    }

    boolean isStorage(String type) {
        return storage.contains(type);
    }

    boolean isBlockVolume(String type) {
        return BLOCK_VOLUMES.contains(type);
    }

    Selection toKeep(String type) {
        return toKeep.getOrDefault(type, Selection.NOTHING);
    }

    /** What is kept, and the role tag. While a resource's type is still to come, and so empty, what any type needs. */
    Selection toRead(String type) {
        return toRead.getOrDefault(type, Selection.NOTHING);
    }

    private static Selection withRoleTag(Stream<String> paths) {
        return Selection.of(Stream.concat(paths, RoleTag.PATHS.stream()).toList());
    }
}
