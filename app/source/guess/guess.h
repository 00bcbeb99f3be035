#pragma once

#include "app/base/error.h"
#include "app/base/message.h"
#include "app/source/guess/field_survey.h"

#include <QStringList>

namespace tiebreak {

/// A codebook worked out from a source's first records.
struct Guess {
    /// JSON. It is no valid codebook while a vector's classes are unnamed.
    std::string codebook;
    /// What the records leave open. A guess with doubts is never used unless someone confirms it.
    std::vector<Message> doubts;
    bool hasScores = false;
};

Guess guessCodebook(const std::vector<Json>& records, const QString& name);

/// Stops an opening, to have the guess confirmed.
class UnconfirmedGuess : public Error {
public:
    UnconfirmedGuess(const QString& source, Guess guess);

    const QString& source() const { return source_; }
    const Guess& guess() const { return guess_; }

private:
    QString source_;
    Guess guess_;
};

} // namespace tiebreak
