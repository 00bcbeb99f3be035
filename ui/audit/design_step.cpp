#include "ui/audit/design_step.h"

#include "app/analysis/audit/progress_tables.h"
#include "ui/audit/adopt_dialog.h"
#include "ui/audit/draw_dialog.h"
#include "ui/common/file_chooser.h"
#include "ui/common/question_box.h"
#include "ui/reports/card.h"
#include "ui/reports/report_view.h"
#include "widgets/layouts.h"

#include <QFileInfo>
#include <QPushButton>

namespace tiebreak {

DesignStep::DesignStep(Session& session)
    : Step(session),
      design_(new ReportView),
      flow_(new ReportView),
      designCard_(makeCard(design_, tr("Design"))),
      flowCard_(makeCard(flow_, tr("Flow of records"))),
      remove_(makeEditButton(tr("&Remove…"), [this] { offerToRemove(); })),
      storing_(session.review)
{
    design_->setObjectName("audit.design");
    design_->setPlaceholder(tr("There is no sample yet. Draw one, or adopt one that was drawn elsewhere."));
    flow_->setObjectName("audit.flow");
    QPushButton* drawButton = makeEditButton(tr("&Draw a Sample…"), [this] { draw(); });
    QPushButton* adoptButton = makeEditButton(tr("&Adopt a Sample…"), [this] {
        chooseExistingFile(this, tr("Table of id, stratum and stratum_size"),
                           QFileInfo(this->session().source()).path(), [this](const QString& path) { adopt(path); });
    });
    arrange(tr("Only a random sample can say how common a class is, or how good a teacher is. Strata let you draw more "
               "from the records where a rare class is likely; weights then make up for it."),
            row({drawButton, adoptButton, remove_, Stretch{}}),
            holding(row({Grow{designCard_, 5}, Grow{flowCard_, 2}}, 4)));
    setFocusProxy(drawButton);
}

StepStatus DesignStep::status() const
{
    return {tr("%Ln record(s)", nullptr, static_cast<int>(study()->sample().drawn())), true};
}

void DesignStep::refresh()
{
    const bool hasSample = study() != nullptr;
    remove_->setVisible(hasSample);
    flowCard_->setVisible(hasSample);
    designCard_->setTitle(tr("Design"), hasSample ? describe(study()->sample()) : QString());
    design_->setTable(hasSample ? designTable(study()->sample()) : ReportTable(), 1);
    flow_->setTable(hasSample ? flowTable(*study(), studyProgress()) : ReportTable());
}

void DesignStep::draw()
{
    auto* dialog = new DrawDialog(session().review, this);
    connect(dialog, &DrawDialog::drawn, this, &DesignStep::sampleAdded);
    dialog->open();
}

void DesignStep::adopt(const QString& path)
{
    auto* dialog = new AdoptDialog(session().review, path, this);
    connect(dialog, &AdoptDialog::adopted, this, &DesignStep::sampleAdded);
    dialog->open();
}

void DesignStep::offerToRemove()
{
    const QString name = study()->sample().name;
    const auto remove = [this, name] {
        storing_.change(
            [name](Review& review, const Progress&) {
                review.submit(RemoveSample{name});
                return tr("Removed the sample “%1”. Its labels stay.").arg(name);
            },
            [this](const QString& message) { Q_EMIT succeeded(message); }, onError());
    };
    ask(this, tr("Remove the sample “%1”?").arg(name),
        tr("Its strata, weights and order are forgotten, and this cannot be undone. Its labels stay.\n\n%1")
            .arg(describe(study()->sample())),
        {{tr("&Keep It"), [] {}}, {tr("&Remove"), remove}, {tr("Cancel"), [] {}}});
}

} // namespace tiebreak
