package dev.stoker.rules.quote;

import dev.stoker.rules.assumption.SpecFields;
import dev.stoker.rules.placement.Rejection;
import dev.stoker.rules.quantity.Amount;
import dev.stoker.rules.storage.Role;
import dev.stoker.rules.storage.StorageKind;
import dev.stoker.rules.storage.Tier;
import dev.stoker.rules.workload.Cache;
import dev.stoker.rules.workload.WorkloadSpec;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One provider's answer at each tier. */
final class Tender {

    /** All that changes what the roles ask. */
    private record Setting(boolean cached, List<Role> onNvme) {}

    private final Survey survey;
    private final CatalogShop catalog;
    private final WorkloadSpec spec;
    private final Map<Setting, Asks> asks = new HashMap<>();

    /** @param spec the workload on the provider's nodes */
    Tender(Survey survey, CatalogShop catalog, WorkloadSpec spec) {
        this.survey = survey;
        this.catalog = catalog;
        this.spec = spec;
    }

    /** Either a basket with the spec that it serves, or why there is none. */
    sealed interface Result {}

    record Found(WorkloadSpec spec, Basket basket, List<Role> onNvme, Amount month) implements Result {}

    record Lacking(String reason) implements Result {}

    Result at(Tier tier) {
        WorkloadSpec atTier = SpecFields.with(spec, "tier", tier);
        Latitude latitude = survey.latitude(atTier);
        Map<Role, StorageKind> kinds = latitude.recommended();
        for (Role role : latitude.roles()) {
            if (!kinds.containsKey(role)) {
                return new Lacking("Every kind of storage is ruled out for " + role.phrase() + ". "
                        + Rejection.summary(latitude.rejections().stream()
                                .filter(each -> each.role() == role)
                                .toList()));
            }
        }
        List<Role> onNvme = kinds.keySet().stream()
                .filter(role -> kinds.get(role) == StorageKind.LOCAL_NVME)
                .toList();
        Asks uncached = asks(new Setting(false, onNvme), kinds);
        var shopper = new Shopper(catalog, atTier, tier, latitude.withCache(false), uncached);
        Basket basket = shopper.best();
        if (latitude.allowsCache()) {
            shopper = shopper.behindCache(latitude.withCache(true), asks(new Setting(true, onNvme), kinds));
            basket = Basket.better(basket, shopper.best());
        }
        if (basket == null) {
            return new Lacking(shopper.whyNot());
        }
        return new Found(
                basket.reliesOnCache() ? SpecFields.with(atTier, "dataset.cache", Cache.NVME) : atTier,
                basket,
                onNvme,
                uncached.month());
    }

    private Asks asks(Setting setting, Map<Role, StorageKind> recommended) {
        Map<Role, StorageKind> kinds = new EnumMap<>(recommended);
        kinds.computeIfPresent(Role.DATASET, (role, kind) -> {
            if (setting.cached()) {
                return StorageKind.OBJECT_STORAGE_WITH_NVME_CACHE;
            }
            return kind.isObjectStore() ? StorageKind.OBJECT_STORAGE : kind;
        });
        return asks.computeIfAbsent(setting, unused -> survey.asks(spec, kinds));
    }
}
