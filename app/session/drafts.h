#pragma once

#include "app/session/live_review.h"

namespace tiebreak {

/// Stores drafts in the review file. Each is held in memory until it is on disk, so a failed write loses none.
class Drafts {
public:
    explicit Drafts(LiveReview& review) : review_(review) {}

    /// Stores the form as its owner's draft if `isDraft` is set, and otherwise clears the stored draft.
    void store(const RecordIdentity& record, const std::string& owner, const Form& form, bool isDraft);
    void hold(const RecordIdentity& record, const Form& form);
    void release(const RecordIdentity& record);
    void clear() { held_.clear(); }
    /// Returns null if no form is held for the record.
    const Form* held(const RecordIdentity& record) const;

private:
    struct Held {
        RecordIdentity record;
        Form form;
        std::uint64_t number = 0;
    };

    LiveReview& review_;
    std::vector<Held> held_;
    std::uint64_t lastNumber_ = 0;
};

} // namespace tiebreak
