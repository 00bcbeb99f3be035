#pragma once

#include "app/review/transaction.h"

/// The commands that change labels.
namespace tiebreak {

struct LabelEdit {
    RecordIdentity record;
    std::string raterId;
    /// Without a form, the edit removes the label.
    std::optional<Form> form;
    std::optional<bool> sawPredictions = false;
    /// This is set for an adjudication.
    Ruling ruling;
    /// For an edit that takes another back, the label as it was, with whatever Tiebreak does not understand of it.
    LabelPtr original;
};

/// Applies all the edits or none. Throws Error if one breaks a rule of the codebook.
struct EditLabels {
    std::vector<LabelEdit> edits;
    std::string_view why = cause::edit;
    /// Whether the curator has set out to code blind, which makes them a coder of the samples that they work on.
    bool isBlindCoding = false;
    /// The hunt that offered the record, if it was read in a hunt's order.
    std::optional<Hunt> hunt;

    /// Returns the edits that take these back.
    std::vector<LabelEdit> applyTo(Transaction& transaction) const;
};

/// Settles a label that has two versions, by making one of them a new revision.
struct ChooseVersion {
    RecordIdentity record;
    std::string raterId;
    bool takesOtherVersion = false;

    void applyTo(Transaction& transaction) const;
};

struct SetDraft {
    RecordIdentity record;
    /// See draftOwner().
    std::string owner;
    /// Without a form, the draft is cleared.
    std::optional<Form> draft;

    void applyTo(Transaction& transaction) const;
};

struct SetLater {
    RecordIdentity record;
    std::string curator;
    bool isLater = true;

    void applyTo(Transaction& transaction) const;
};

/// Gives a record its place in a hunt's order of reading. It keeps that place however late it is labeled.
struct NoteHuntTurn {
    RecordIdentity record;
    std::string raterId;
    Hunt hunt;

    void applyTo(Transaction& transaction) const;
};

/// Notes that a curator was shown the predictions of these records.
struct NoteSeen {
    std::vector<RecordIdentity> records;
    std::string curator;

    void applyTo(Transaction& transaction) const;
};

} // namespace tiebreak
