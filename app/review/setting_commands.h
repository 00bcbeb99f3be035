#pragma once

#include "app/query/view.h"
#include "app/review/transaction.h"

/// The commands that change the review as a whole.
namespace tiebreak {

/// Chooses the questions that a complete label must answer.
struct AskQuestions {
    Asked asked;
    /// If this names a sample, they become its questions too. Other samples keep their own.
    QString sample;

    void applyTo(Transaction& transaction) const;
};

struct SaveView {
    QString name;
    /// Without a view, the name is removed.
    std::optional<ViewSpec> view;

    void applyTo(Transaction& transaction) const;
};

std::map<QString, ViewSpec> savedViews(const Settings& settings);

struct SaveHunt {
    Hunt hunt;

    void applyTo(Transaction& transaction) const { transaction.set(EventType::Hunt, hunt.key(), hunt.toJson()); }
};

std::vector<Hunt> storedHunts(const Settings& settings);

struct ConsentToWriteBack {
    static void applyTo(Transaction& transaction) { transaction.set(EventType::WriteBackConsent, {}, "1"); }
};

} // namespace tiebreak
