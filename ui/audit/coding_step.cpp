#include "ui/audit/coding_step.h"

#include "app/analysis/audit/progress_tables.h"
#include "app/base/text.h"
#include "app/review/roster.h"
#include "ui/common/checklist_dialog.h"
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
    QPushButton* start = makeEditButton(tr("&Code Blind…"), [this] {
        Q_EMIT modeRequested(Mode::Blind, {study()->sample().query(), study()->sample().orderField()});
    });
    QPushButton* questions = makeEditButton(
        tr("&Questions to Ask…"), [this, &session] { chooseQuestions(session.review, study()->sample().name, this); });
    chooseCoders_ = makeEditButton(tr("C&oders…"), [this] { chooseCoders(); });
    arrange(
        tr("Each coder labels the sample without seeing any prediction, stratum or other coder’s label. Work in the "
           "order given: then even a half-finished sample is a random one. Coders can take turns on this computer, "
           "or work from a blind pack (step 3)."),
        row({start, questions, chooseCoders_, 6, Grow{warning_}}), makeCard(coders_, tr("Coders")));
    setFocusProxy(start);
}

StepStatus CodingStep::status() const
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
    coders_->setTable(study() ? codersTable(studyProgress()) : ReportTable());
    const auto own =
        std::ranges::find(studyProgress().coders, session().labeler.curator(), &StudyProgress::Coder::name);
    const Count left = own == studyProgress().coders.end()
                           ? 0
                           : std::min<Count>(own->share, study()->records().size()) - own->complete;
    QStringList warnings;
    if (left > 0) {
        warnings << tr("You have %Ln record(s) left to code. Do not look at them in the Review tab first, or your "
                       "labels will not count as blind.",
                       nullptr, static_cast<int>(left));
    }
    const bool isAnyLeftOut = study() && !study()->leftOut().empty();
    if (isAnyLeftOut)
        warnings << cautionOnLeftOut(*study()).text();
    warning_->setText(warnings.join(' '));
    chooseCoders_->setVisible(isAnyLeftOut || studyProgress().coders.size() > 1);
}

void CodingStep::chooseCoders()
{
    const Sample& sample = study()->sample();
    std::set<std::string> names = study()->leftOut();
    names.insert(sample.roster.begin(), sample.roster.end());
    for (const Rater& coder : study()->coders())
        names.emplace(personIn(coder.raterId));
    Checklist list{.title = tr("Coders"),
                   .explanation = tr("Only these people’s labels enter the progress and the estimates of “%1”. Other "
                                     "labels on its records are kept.")
                                      .arg(sample.name)};
    for (const std::string& name : names) {
        list.items.push_back({toQString(name), toQString(name)});
        if (sample.counts(name))
            list.checked << toQString(name);
    }
    list.defaults = list.checked;
    showChecklist(list, this, [this, name = sample.name](const QStringList& chosen) {
        SetSampleCoders command{name};
        for (const QString& coder : chosen)
            command.coders.insert(coder.toStdString());
        session().review.submit(std::move(command));
    });
}

} // namespace tiebreak
