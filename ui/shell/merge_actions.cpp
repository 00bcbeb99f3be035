#include "ui/shell/merge_actions.h"

#include "app/review/merge/merge_log.h"
#include "ui/common/file_chooser.h"
#include "ui/common/question_box.h"
#include "ui/dialogs/merge_dialog.h"

#include <QAction>
#include <QFileInfo>

namespace tiebreak {

MergeActions::MergeActions(Session& session, const Menus& menus, QWidget* workspace)
    : QObject(workspace), session_(session), workspace_(workspace), undoing_(session.review)
{
    addAction(menus.source, this, {"file.merge", tr("&Merge Labels…")}, [this] {
        browse();
    })->setEnabled(session.review.isWritable());
    QAction* undo =
        addAction(menus.source, this, {"file.undo_merge", tr("&Undo the Last Merge…")}, [this] { offerToUndo(); });
    const auto offer = [this, undo] {
        undo->setVisible(session_.review.isWritable() && !mergesInForce(*session_.review.state().settings).empty());
    };
    connect(&session.review, &LiveReview::stateChanged, this, [offer](const Change& change) {
        if (change.touches(Change::Aspect::Merges))
            offer();
    });
    offer();
}

void MergeActions::browse()
{
    chooseExistingFile(workspace_, tr("A Colleague’s Records, Review File or Table of Labels"),
                       QFileInfo(session_.source()).path(), [this](const QString& path) { merge(path); });
}

void MergeActions::merge(const QString& path)
{
    auto* dialog = new MergeDialog(session_.review, path, workspace_);
    connect(dialog, &MergeDialog::merged, this, &MergeActions::succeeded);
    dialog->open();
}

void MergeActions::offerToUndo()
{
    const auto undo = [this] {
        undoing_.change([](Review& review, const Progress&) { return review.submit(UndoMerge()); },
                        [this](const UndoneMerge& undone) { Q_EMIT succeeded(undone.summary()); },
                        [this](const Error& error) { Q_EMIT failed(error.text()); });
    };
    ask(workspace_, tr("Undo the merge of %1?").arg(mergesInForce(*session_.review.state().settings).back().file),
        tr("Its labels are taken back, except those that were changed since. They stay in the history, and you can "
           "merge the file again."),
        {{tr("&Undo the Merge"), undo}, {tr("Cancel"), [] {}}});
}

} // namespace tiebreak
