#include "ui/common/file_chooser.h"

#include <QFileDialog>

namespace tiebreak {
namespace {

void choose(QWidget* parent, const QString& title, const QString& start, QFileDialog::FileMode mode,
            const OnPath& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (mode == QFileDialog::AnyFile) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(start).suffix());
    }
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void chooseExistingFile(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen)
{
    choose(parent, title, folder, QFileDialog::ExistingFile, onChosen);
}

void chooseFolder(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen)
{
    choose(parent, title, folder, QFileDialog::Directory, onChosen);
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestion, const OnPath& onChosen)
{
    choose(parent, title, suggestion, QFileDialog::AnyFile, onChosen);
}

} // namespace tiebreak
