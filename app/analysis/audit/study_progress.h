#pragma once

#include "app/analysis/audit/study.h"

namespace tiebreak {

/// The progress of a study. Each drawn record is counted in exactly one of the seven stages.
struct StudyProgress {
    struct Coder {
        QString name;
        /// The records that were dealt to them or that they coded. If none was dealt to them, it is the whole sample.
        Count share = 0;
        Count complete = 0;
        Count partial = 0;
        /// These count the coder's labels by whether predictions had been shown.
        Count blind = 0;
        Count sighted = 0;
        Count unrecorded = 0;
    };

    Count missing = 0;
    Count uncoded = 0;
    /// A record is partly coded if it lacks a coder, or an answer to a question that is asked.
    Count partlyCoded = 0;
    Count agreed = 0;
    Count inConflict = 0;
    Count adjudicated = 0;
    Count unresolved = 0;

    std::vector<Coder> coders;
    QStringList adjudicators;
    /// This counts the records that wait for a coder although a later one in the shuffled order is done.
    Count passedOver = 0;

    Count settled() const { return agreed + adjudicated; }
    Count waitingForCoders() const { return uncoded + partlyCoded; }
    Count disputed() const { return inConflict + adjudicated + unresolved; }
};

StudyProgress progressOf(const Study& study);
/// Names the curators whose labels on the sample do not count. It is empty if there are none.
Message cautionOnLeftOut(const Study& study);
/// Lists what a reader must know before trusting the study's estimates.
std::vector<Message> cautionsOn(const Study& study, const StudyProgress& studyProgress);

} // namespace tiebreak
