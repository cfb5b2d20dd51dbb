package dev.stoker.rules.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PropagationContext;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.CompositeObjectSinkAdapter;
import org.drools.core.reteoo.JoinRightAdapterNode;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectSinkPropagator;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/**
 * Takes each new fact of one class through the tests on its own fields, to the rules that it may match.
 *
 * <p>Drools does not index comparisons with an enum's constants, so it would try every figure against every id that a
 * rule names. Here Drools' own tests are run on the first fact with such values, and later ones take the same route.
 * This replaces the part of Drools that its alpha network compiler does, without compiling anything at start-up.
 */
final class FactRouter extends CompositeObjectSinkAdapter {

    /** A node that takes the fact, or a test with the number of following steps that depend on it. */
    private record Step(ObjectSink node, @Nullable AlphaNodeFieldConstraint test, int dependents) {}

    private final EnumFields enums;
    private final AtomicReferenceArray<Step @Nullable []> routes;

    private FactRouter(Class<?> type, ObjectSinkPropagator tree) {
        for (ObjectSink node : tree.getSinks()) {
            addObjectSink(node, 0, 0);
        }
        enums = new EnumFields(type, tests(tree).toList());
        routes = new AtomicReferenceArray<>(enums.combinations());
    }

    /** The network must have all its rules by now. */
    static void install(InternalKnowledgeBase network) {
        for (ObjectTypeNode root : network.getRete().getObjectTypeNodes()) {
            if (root.getObjectType() instanceof ClassObjectType type) {
                root.setObjectSinkPropagator(new FactRouter(type.getClassType(), root.getObjectSinkPropagator()));
            }
        }
    }

    @Override
    public void propagateAssertObject(InternalFactHandle fact, PropagationContext context, ReteEvaluator session) {
        int combination = enums.combination(fact.getObject());
        Step[] route = routes.get(combination);
        if (route == null) {
            route = route(this, fact, session).toArray(Step[]::new);
            routes.set(combination, route);
        }
        for (int at = 0; at < route.length; at++) {
            Step step = route[at];
            if (step.test() != null) {
                at += step.test().isAllowed(fact, session) ? 0 : step.dependents();
            } else if (step.node() instanceof JoinRightAdapterNode join) {
                // Most nodes are joins, and naming the class spares each an interface call.
                join.assertObject(fact, context, session);
            } else {
                step.node().assertObject(fact, context, session);
            }
        }
    }

    private List<Step> route(ObjectSinkPropagator tree, InternalFactHandle fact, ReteEvaluator session) {
        List<Step> steps = new ArrayList<>();
        for (ObjectSink node : tree.getSinks()) {
            if (!(node instanceof AlphaNode test)) {
                steps.add(new Step(node, null, 0));
                continue;
            }
            List<Step> below = route(test.getObjectSinkPropagator(), fact, session);
            if (!enums.decide(text(test))) {
                steps.add(new Step(node, test.getConstraint(), below.size()));
                steps.addAll(below);
            } else if (test.getConstraint().isAllowed(fact, session)) {
                steps.addAll(below);
            }
        }
        return steps;
    }

    private static Stream<String> tests(ObjectSinkPropagator tree) {
        return Arrays.stream(tree.getSinks())
                .flatMap(node -> node instanceof AlphaNode test
                        ? Stream.concat(Stream.of(text(test)), tests(test.getObjectSinkPropagator()))
                        : Stream.empty());
    }

    /** As DRL spells it, or empty if it reads a variable, whose name could be taken for a field's. */
    private static String text(AlphaNode test) {
        return test.getConstraint() instanceof LambdaConstraint compiled
                        && compiled.getRequiredDeclarations().length == 0
                ? compiled.getPredicateInformation().getStringConstraint()
                : "";
    }
}
