#pragma once

#include "app/base/message.h"
#include "app/codebook/codebook.h"

namespace tiebreak {

/// One change to a codebook in mid-study. Labels are never rewritten for it: the codebook remembers the earlier names.
struct Amendment {
    enum class Kind : std::uint8_t { Add, Rename, Merge, Split, Retire, Define, SetShortcut, Unknown };

    struct Name {
        std::string key;
        /// If this is empty, the key is shown in a readable form.
        QString label;

        /// Derives the key from a name as a person types it.
        static Name typed(const QString& text);
        QString shown() const;
    };

    Kind kind = Kind::Add;
    /// The key of the question. It is empty when a question is added.
    std::string question;
    /// The key of the class. It is empty if the change is to the question itself.
    std::string answerClass;
    /// The new name, the name to merge into, or the parts of a split. A new question is followed by its classes.
    std::vector<Name> names;
    QuestionKind newKind = QuestionKind::Single;
    /// The definition or the shortcut.
    QString text;
    /// Whether a new class or definition sends the labels concerned to be checked again. A split always does.
    bool rechecks = false;

    /// The members from here on are filled in when the amendment is stored.
    std::string id;
    Edition edition = 0;
    /// The ids of the amendments that its author knew of.
    std::vector<std::string> known;
    QString author;
    /// In UTC and ISO notation.
    std::string time;
    /// What the amendment does, in the names that the codebook had when it was made.
    Message summary;
    bool isUndone = false;

    bool knew(const Amendment& other) const { return std::ranges::count(known, other.id) > 0; }
    /// The JSON has everything but the id.
    std::string toText() const;
    static Amendment fromText(const std::string& id, std::string_view text);
};

using Amendments = std::vector<Amendment>;

/// Reads "question.old=new" or "old=new". If the new name is another's already, that is a merge. Throws UsageError.
Amendment renaming(const Codebook& codebook, const QString& request);

/// Says what the amendment would do to this codebook, which must have what it names.
Message describe(const Codebook& codebook, const Amendment& amendment);

} // namespace tiebreak
