#pragma once

#include "app/review/adding/adding.h"
#include "app/source/guess/guess.h"

namespace tiebreak {

/// Works out how to read a file that is to be added, and what its fields mean.
class Interpreter {
public:
    /// Fills in `file.reading` and `file.idField`. The arguments must outlive this object.
    Interpreter(const CodebookChoice& ours, const AddRequest& request, AddedFile& file);
    ~Interpreter();
    Q_DISABLE_COPY_MOVE(Interpreter)

    const std::vector<Json>& records() const { return records_; }
    bool findsIds() const;
    /// Throws UnconfirmedGuess.
    FileMeaning meaning(std::vector<Message>& warnings) const;

private:
    bool isStated() const;
    CodebookPtr withoutPredictions(const Guess& guess) const;
    CodebookPtr guessedForScreening() const;
    CodebookPtr withDecisionsAsFlag(const CodebookPtr& theirs) const;

    const CodebookChoice& ours_;
    const AddRequest& request_;
    const AddedFile& file_;
    CodebookChoice own_;
    std::optional<Guess> doubtful_;
    std::vector<Json> records_;
};

} // namespace tiebreak
