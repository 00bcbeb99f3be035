#include "ui/common/file_chooser.h"

#include <QFileDialog>
#include <QMimeData>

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

QStringList droppedPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        paths << url.toLocalFile();
    return paths.contains(QString()) ? QStringList() : paths;
}

void chooseExistingFile(QWidget* parent, const QString& title, const QString& folder, const OnPath& onChosen)
{
    choose(parent, title, folder, QFileDialog::ExistingFile, onChosen);
}

void chooseExistingFiles(QWidget* parent, const QString& title, const QString& folder,
                         const std::function<void(const QStringList&)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen, Qt::QueuedConnection);
    dialog->open();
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
