#pragma once

#include "app/base/error.h"
#include "app/base/message.h"
#include "app/source/guess/field_survey.h"

#include <QStringList>

namespace tiebreak {

/// A codebook worked out from a source's first records.
struct Guess {
    /// The codebook as JSON. It is not valid until the classes of every score vector have names.
    std::string codebook;
    /// The points that the records do not settle. A guess with doubts is never used unless someone confirms it.
    std::vector<Message> doubts;
    bool hasScores = false;
};

Guess guessCodebook(const std::vector<Json>& records, const QString& name);
bool isTitleName(const std::string& path);

/// Thrown when a source is opened, so that the user can confirm the guessed codebook first.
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
