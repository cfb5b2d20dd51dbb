package dev.stoker.rules.engine;

import java.util.ArrayList;
import java.util.List;
import org.drools.core.common.Memory;
import org.drools.core.common.NodeMemories;
import org.drools.core.reteoo.SegmentMemory;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.runtime.KieSession;

/**
 * Empties a session of its facts, matches, timers and listeners.
 *
 * <p>It does what {@link StatefulKnowledgeSessionImpl#reset()} does for the features that Stoker uses, but that one spends
 * most of its time hashing segments. Compare the two when Drools is upgraded.
 */
final class SessionReset {

    private SessionReset() {}

    static void empty(KieSession used) {
        var session = (StatefulKnowledgeSessionImpl) used;
        // Relinking a segment marks its rules' memories, so those are all emptied first.
        for (SegmentMemory segment : emptyNodes(session.getNodeMemories())) {
            segment.reset(segment.getSegmentPrototype());
            if (segment.isSegmentLinked()) {
                segment.notifyRuleLinkSegment();
            }
        }
        session.getAgenda().reset();
        session.getAgendaEventSupport().clear();
        session.getRuleRuntimeEventSupport().clear();
        session.getTimerService().reset();
        session.getFactHandleFactory().clear(0, 0);
        session.getDefaultEntryPoint().reset();
        session.setInitialFactHandle(session.initInitialFact(null));
    }

    /** Returns the nodes' segments. One may be listed twice, which does no harm. */
    @SuppressWarnings("ReferenceEquality") // A segment's equals is as slow as its hash.
    private static List<SegmentMemory> emptyNodes(NodeMemories nodes) {
        List<SegmentMemory> segments = new ArrayList<>(nodes.length());
        SegmentMemory previous = null;
        for (int id = 0; id < nodes.length(); id++) {
            Memory node = nodes.peekNodeMemory(id);
            if (node != null) {
                node.reset();
                SegmentMemory segment = node.getSegmentMemory();
                if (segment != null && segment != previous) {
                    segments.add(segment);
                    previous = segment;
                }
            }
        }
        return segments;
    }
}
