#pragma once

#include "tests/support/sandbox.h"

namespace tiebreak::test {

/// A synthetic screening table. Record rN is a positive if N is a multiple of ten, as its field `truth` says.
struct MadeUpReview {
    enum class Scores : std::uint8_t { None, Good, Useless, Backward };

    int size = 300;
    Scores scores = Scores::None;
    bool isFrench = false;
    /// The chance that a word of a positive is about reminders. For a negative it is one in a hundred.
    double signal = 0.3;

    QString writeInto(const Sandbox& sandbox, const QString& name = "t.jsonl") const;
    static bool isPositive(const QString& id) { return id.endsWith('0'); }
};

} // namespace tiebreak::test
