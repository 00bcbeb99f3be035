#include "ui/screening/start_dialog.h"

#include "app/base/application.h"
#include "app/codebook/guide.h"
#include "ui/common/file_chooser.h"
#include "ui/screening/search_list.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tiebreak {

StartDialog::StartDialog(const QStringList& files, QWidget* parent)
    : FormDialog(tr("Start a Screening Review"), tr("&Start"), parent),
      searches_(new SearchList(nullptr)),
      inclusion_(new QPlainTextEdit),
      exclusions_(new QPlainTextEdit),
      screeners_(new QLineEdit),
      place_(TextLabel::paragraph({}, theme::Tone::Muted)),
      objection_(TextLabel::paragraph({}, theme::Tone::Danger))
{
    const auto criteria = [this](QPlainTextEdit* box, const QString& name, const QString& title,
                                 const QString& example) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setPlaceholderText(example);
        box->setTabChangesFocus(true);
        box->setAcceptDrops(false);
        box->setFixedHeight(6 * fontMetrics().height() + 12);
        return column({label, box}, 2);
    };
    screeners_->setObjectName("start.screeners");
    screeners_->setPlaceholderText(tr("Names or initials, with commas between them"));
    objection_->setObjectName("start.objection");
    objection_->hide();
    setContent(column(
        {TextLabel::heading(tr("The searches"), 1.15), Grow{searches_}, 4, TextLabel::heading(tr("The criteria"), 1.15),
         row({criteria(inclusion_, "start.include", tr("&Include if"), tr("In your own words.")),
              criteria(exclusions_, "start.exclude", tr("E&xclude if"),
                       tr("One criterion a line. These are also the reasons for excluding a full text."))}),
         4, TextLabel::heading(tr("The screeners"), 1.15), labeled(tr("&Names"), screeners_), place_, objection_}));
    setMinimumWidth(42 * fontMetrics().height());
    resize(QSize(42, 38) * fontMetrics().height());
    setFolder(workingCopiesFolder());

    addButton(tr("&Keep It Elsewhere…"), [this] {
        chooseFolder(this, tr("Where to Make the Review’s Folder"), {},
                     [this](const QString& folder) { setFolder(folder); });
    });
    connect(searches_, &SearchList::changed, this, [this] { acceptButton()->setEnabled(searches_->isReady()); });
    searches_->add(files);
    searches_->setFocus();
}

void StartDialog::setFolder(const QString& folder)
{
    folder_ = newReviewFolderIn(folder);
    place_->setText(
        tr("The review and copies of these files will be kept in %1.").arg(QDir::toNativeSeparators(folder_)));
}

ReviewPlan StartDialog::plan() const
{
    return {folder_, searches_->searches(), inclusion_->toPlainText(), exclusions_->toPlainText().split('\n'),
            screenersIn(screeners_->text())};
}

void StartDialog::accept()
{
    objection_->setText(objectionTo(plan()).text());
    objection_->setHidden(objection_->text().isEmpty());
    if (objection_->text().isEmpty())
        FormDialog::accept();
}

std::vector<std::string> screenersIn(const QString& typed)
{
    std::vector<std::string> names;
    for (const QString& name : splitWords(typed))
        names.push_back(name.toStdString());
    return names;
}

} // namespace tiebreak
