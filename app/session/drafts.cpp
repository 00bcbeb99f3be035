#include "app/session/drafts.h"

#include "app/review/label_commands.h"

namespace tiebreak {

void Drafts::store(const RecordIdentity& record, const std::string& owner, const Form& form, bool isDraft)
{
    hold(record, form);
    review_.submit(SetDraft{record, owner, isDraft ? std::optional(form) : std::nullopt},
                   [this, number = lastNumber_](bool succeeded) {
                       if (succeeded)
                           std::erase_if(held_, [number](const Held& one) { return one.number == number; });
                   });
}

void Drafts::hold(const RecordIdentity& record, const Form& form)
{
    release(record);
    held_.push_back({record, form, ++lastNumber_});
}

void Drafts::release(const RecordIdentity& record)
{
    std::erase_if(held_, [&](const Held& one) { return one.record == record; });
}

const Form* Drafts::held(const RecordIdentity& record) const
{
    const auto found = std::ranges::find(held_, record, &Held::record);
    return found == held_.end() ? nullptr : &found->form;
}

} // namespace tiebreak
