#pragma once

#include "app/analysis/audit/study.h"

namespace tiebreak {

/// Where a study stands. Each drawn record is counted in exactly one of the seven stages.
struct StudyProgress {
    struct Coder {
        QString name;
        Count complete = 0;
        Count partial = 0;
        /// By what each of those labels says of having been shown predictions.
        Count blind = 0;
        Count sighted = 0;
        Count unrecorded = 0;
    };

    Count missing = 0;
    Count uncoded = 0;
    /// It lacks a coder, or an answer to a question that is asked.
    Count partlyCoded = 0;
    Count agreed = 0;
    Count inConflict = 0;
    Count adjudicated = 0;
    Count unresolved = 0;

    std::vector<Coder> coders;
    QStringList adjudicators;
    /// Records that wait for a coder although a later one in the shuffled order is done.
    Count passedOver = 0;

    Count settled() const { return agreed + adjudicated; }
    Count waitingForCoders() const { return uncoded + partlyCoded; }
    Count disputed() const { return inConflict + adjudicated + unresolved; }
};

StudyProgress progressOf(const Study& study);
/// Names the curators whose labels on the sample do not count. It is empty if there are none.
Message cautionOnLeftOut(const Study& study);
/// What a reader must know before trusting the study's estimates.
std::vector<Message> cautionsOn(const Study& study, const StudyProgress& studyProgress);

} // namespace tiebreak
