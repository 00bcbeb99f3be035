#include "ui/shell/added_file_actions.h"

#include "ui/codebook/codebook_dialog.h"
#include "ui/common/file_chooser.h"
#include "ui/common/name_dialog.h"
#include "ui/common/question_box.h"
#include "widgets/plain_text.h"

#include <QFileInfo>
#include <QPushButton>

namespace tiebreak {

AddedFileActions::AddedFileActions(Session& session, FileTask& task, QWidget* window, QObject* parent)
    : QObject(parent), session_(session), task_(task), window_(window)
{
}

void AddedFileActions::addTo(const MenuSection& section, bool isEnabled)
{
    const QString folder = QFileInfo(session_.source()).path();
    const auto addChosen = [this](const QString& path) { add({path}); };
    addAction(section, this, {"file.join", tr("A&dd a File by Id…")}, [=, this] {
        chooseExistingFile(window_, tr("File with Predictions or More Fields for These Records"), folder, addChosen);
    })->setEnabled(isEnabled);
    addAction(section, this, {"file.add_folder", tr("Add a Folder by &Id…")}, [=, this] {
        chooseFolder(window_, tr("Folder with Predictions or More Fields for These Records"), folder, addChosen);
    })->setEnabled(isEnabled);
    if (!session_.review.review()->codebookChoice().added.empty()) {
        addAction(section, this, {"file.take_off", tr("&Take Off an Added File…")}, [this] {
            offerToTakeOff();
        })->setEnabled(isEnabled);
    }
}

void AddedFileActions::add(const AddRequest& request)
{
    task_.start([request, review = session_.review.review()](
                    const Progress& progress) { return planAdding(*review, request, progress); },
                [this, request](const PlannedAdd& plan) {
                    QStringList notice{tr("%1 has been added.").arg(QFileInfo(request.path).fileName()),
                                       describe(plan)};
                    for (const Message& warning : plan.warnings)
                        notice << warning.text();
                    Q_EMIT openRequested(session_.source(), {.settled = plan.choice}, notice.join(' '));
                },
                [this, request](const Error& error) { askWhatIsOpen(request, error); });
}

void AddedFileActions::askWhatIsOpen(const AddRequest& request, const Error& error)
{
    if (dynamic_cast<const NameNeeded*>(&error)) {
        const NameRequest question{tr("Name these predictions"), error.text(),
                                   request.name.isEmpty() ? "v2" : request.name,
                                   [](const QString& name) { return checkAddedName(name).text(); }};
        askName(question, window_, [=, this](const QString& name) { add({request.path, name, request.codebook}); });
    } else if (const auto* unconfirmed = dynamic_cast<const UnconfirmedGuess*>(&error)) {
        auto* dialog = new CodebookDialog(unconfirmed->source(), unconfirmed->guess(), window_);
        dialog->acceptButton()->setText(tr("Add"));
        connect(dialog, &QDialog::accepted, this, [=, this] {
            add({request.path, request.name, {.text = dialog->codebook(), .reading = dialog->reading()}});
        });
        dialog->open();
    } else {
        Q_EMIT failed(error.text());
    }
}

void AddedFileActions::offerToTakeOff()
{
    std::vector<Reply> replies;
    for (const AddedFile& file : session_.review.review()->codebookChoice().added) {
        const QString name = QFileInfo(file.path).fileName();
        const QString shown = file.name.isEmpty() ? name : tr("%1, as %2").arg(name, file.name);
        replies.push_back(
            {withoutMnemonics(tr("Take Off %1").arg(shown)), [this, path = file.path] { takeOff(path); }});
    }
    replies.push_back({tr("Cancel"), [] {}});
    ask(window_, tr("Take an added file off?"),
        tr("Its fields and predictions are no longer shown. Your labels stay, and so does the file itself."), replies);
}

void AddedFileActions::takeOff(const QString& path)
{
    task_.start([path, review = session_.review.review()](const Progress&) { return planTakingOff(*review, path); },
                [this, path](const CodebookChoicePtr& choice) {
                    Q_EMIT openRequested(session_.source(), {.settled = choice},
                                         tr("%1 has been taken off.").arg(QFileInfo(path).fileName()));
                },
                [this](const Error& error) { Q_EMIT failed(error.text()); });
}

} // namespace tiebreak
