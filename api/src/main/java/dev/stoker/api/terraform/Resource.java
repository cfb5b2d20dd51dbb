package dev.stoker.api.terraform;

import dev.stoker.rules.plan.PlanAction;

/**
 * One instance of a resource or data source, as far as it matters to a pre-flight.
 *
 * @param managed whether it is a resource rather than a data source
 * @param roleTag the text of its {@code stoker-role} tag or label, if any
 */
record Resource(Address address, String type, boolean managed, PlanAction action, Values values, String roleTag) {

    /** Whether it will be there, and in this configuration's hands or view, after the apply. */
    boolean remains() {
        return action != PlanAction.DELETE && action != PlanAction.FORGET;
    }

    /** This resource, sharing its values with others that have the same. */
    Resource keptIn(Allowance.Pool<Values> pool) {
        return new Resource(address, type, managed, action, pool.keep(values), "");
    }
}
