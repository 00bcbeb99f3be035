#include "ui/common/class_chooser.h"

#include "app/analysis/audit/progress_tables.h"

namespace tiebreak {

ClassChooser::ClassChooser(QWidget* parent) : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(26);
    setMaxVisibleItems(20);
}

void ClassChooser::list(const Snapshot& snapshot)
{
    std::vector<Subject> subjects;
    for (const QuestionIndex question : askedQuestions(snapshot))
        std::ranges::copy(classesOf(snapshot.codebook(), question), std::back_inserter(subjects));
    if (subjects == subjects_)
        return;
    const std::optional<Subject> chosen = subjects_.empty() ? std::nullopt : std::optional(subject());
    subjects_ = std::move(subjects);
    clear();
    for (const Subject listed : subjects_)
        addItem(describe(snapshot.codebook(), listed));
    if (chosen)
        choose(*chosen);
}

void ClassChooser::choose(Subject subject)
{
    if (const auto found = std::ranges::find(subjects_, subject); found != subjects_.end())
        setCurrentIndex(static_cast<int>(found - subjects_.begin()));
}

} // namespace tiebreak
