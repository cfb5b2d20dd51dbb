package dev.stoker.rules.quote;

import dev.stoker.rules.assumption.Defaults;
import dev.stoker.rules.catalog.Offerings;
import dev.stoker.rules.policy.Thresholds;
import dev.stoker.rules.preflight.Preflight;
import dev.stoker.rules.preflight.Preflighter;
import dev.stoker.rules.preflight.Verdict;
import dev.stoker.rules.sizing.Sizer;
import dev.stoker.rules.storage.Provider;
import dev.stoker.rules.storage.Tier;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds what to order from each provider at each tier, and has the pre-flight judge it. */
public final class Quoter {

    private final Sizer sizer;
    private final Preflighter preflighter;
    private final Offerings offerings;
    private final Nodes nodes;
    private final Map<Provider, CatalogShop> shops = new EnumMap<>(Provider.class);

    public Quoter(Sizer sizer, Preflighter preflighter, Offerings offerings, Defaults defaults, Thresholds limits) {
        this.sizer = sizer;
        this.preflighter = preflighter;
        this.offerings = offerings;
        nodes = new Nodes(defaults);
        int stripes = (int) Math.ceil(limits.get("most-striped-volumes").value());
        for (Provider provider : Provider.values()) {
            shops.put(provider, new CatalogShop(offerings.products(provider), stripes));
        }
    }

    public Quote quote(QuoteInput input) {
        var survey = new Survey(sizer);
        List<QuoteOption> options = new ArrayList<>();
        List<UnavailableOption> unavailable = new ArrayList<>();
        List<Unsized> unsized = new ArrayList<>();
        for (Provider provider : input.providers()) {
            var tender = new Tender(
                    survey, Objects.requireNonNull(shops.get(provider)), nodes.on(provider, input.workload()));
            for (Tier tier : Tier.values()) {
                Tender.Result result = tender.at(tier);
                if (result instanceof Tender.Found found) {
                    unsized.addAll(found.basket().unsized());
                    var writer = new OptionWriter(found);
                    Preflight judged = preflighter.judge(writer.preflightInput());
                    survey.note(judged.rules());
                    if (judged.verdict() == Verdict.PASS || judged.verdict() == Verdict.WARN) {
                        options.add(writer.option(provider, offerings.region(provider), judged));
                    } else {
                        unavailable.add(new UnavailableOption(provider, tier, judged.summary()));
                    }
                } else if (result instanceof Tender.Lacking lacking) {
                    unavailable.add(new UnavailableOption(provider, tier, lacking.reason()));
                }
            }
        }
        RecommendedOption recommended = survey.recommend(input.workload(), options);
        String summary = recommended == null ? Rationale.none(options, unavailable, unsized) : recommended.reason();
        return new Quote("USD", summary, recommended, options, unavailable, input.workload(), survey.firedRules());
    }
}
