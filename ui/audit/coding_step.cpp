#include "ui/audit/coding_step.h"

#include "app/analysis/audit/progress_tables.h"
#include "ui/common/questions_dialog.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QPushButton>

namespace tiebreak {

CodingStep::CodingStep(Session& session)
    : Step(session), warning_(TextLabel::paragraph({}, theme::Tone::Warning)), coders_(new ReportView)
{
    warning_->setObjectName("audit.warning");
    coders_->setObjectName("audit.coders");
    coders_->setPlaceholder(tr("Nobody has coded a record of this sample yet."));
    QPushButton* start = makeButton(tr("&Code Blind…"), [this] {
        Q_EMIT modeRequested(Mode::Blind, {study()->sample().query(), study()->sample().orderField()});
    });
    QPushButton* questions =
        makeButton(tr("&Questions to Ask…"), [this, &session] { chooseQuestions(session.review, this); });
    for (QPushButton* button : {start, questions})
        button->setEnabled(session.review.isWritable());
    arrange(
        tr("Each coder labels the sample without seeing any prediction, stratum or other coder’s label. Work in the "
           "order given: then even a half-finished sample is a random one. Coders can take turns on this computer, "
           "or work from a blind pack (step 3)."),
        row({start, questions, 6, Grow{warning_}}), makeCard(coders_, tr("Coders")));
    setFocusProxy(start);
}

Step::Status CodingStep::status() const
{
    const Count drawn = study()->records().size();
    const Count waiting = studyProgress().waitingForCoders();
    const unsigned coders = study()->sample().coders;
    Count labels = 0;
    for (const StudyProgress::Coder& coder : studyProgress().coders)
        labels += coder.complete;
    return {tr("%1 of %2 labels").arg(formatCount(std::min(labels, drawn * coders)), formatCount(drawn * coders)),
            waiting == 0};
}

void CodingStep::refresh()
{
    coders_->setTable(study() ? codersTable(*study(), studyProgress()) : ReportTable());
    const auto own =
        std::ranges::find(studyProgress().coders, session().labeler.curator(), &StudyProgress::Coder::name);
    const Count left = own == studyProgress().coders.end() ? 0 : study()->records().size() - own->complete;
    warning_->setText(left == 0 ? QString()
                                : tr("You have %Ln record(s) left to code. If the Review tab shows you their "
                                     "predictions first, the report will say so.",
                                     nullptr, static_cast<int>(left)));
}

} // namespace tiebreak
