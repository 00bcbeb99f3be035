#include "ui/reports/share_button.h"

#include "app/base/atomic_file.h"
#include "app/output/export/export.h"
#include "ui/common/file_chooser.h"
#include "ui/common/question_box.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>

namespace tiebreak {

ShareButton::ShareButton(QWidget* figure, std::function<ReportTable()> table, QString source)
    : figure_(figure), table_(std::move(table)), source_(std::move(source))
{
    setText("⋯");
    setToolTip(tr("Copy or save"));
    setAccessibleName(toolTip());
    setAutoRaise(true);

    setFixedHeight(fontMetrics().height() + 2);
    keepToScreen(this);

    auto* menu = new QMenu(this);
    if (figure_) {
        menu->addAction(tr("&Copy as an Image"), this,
                        [this] { QApplication::clipboard()->setImage(figureImage(*figure_, caption_)); });
        menu->addAction(tr("Save as &PNG…"), this, [this] { browse("png"); });
        menu->addAction(tr("Save as &SVG…"), this, [this] { browse("svg"); });
        menu->addAction(tr("Save as P&DF…"), this, [this] { browse("pdf"); });
        menu->addSeparator();
    }
    menu->addAction(tr("Save the Numbers as CS&V…"), this, [this] { browse("csv"); });
    // setMenu() would draw an arrow. Only a style sheet can remove that, and it would stop the button following the
    // theme.
    connect(this, &QToolButton::clicked, menu, [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

void ShareButton::setCaption(FigureCaption caption)
{
    caption_ = std::move(caption);
    caption_.text += " · " + QFileInfo(source_).fileName();
}

void ShareButton::browse(const QString& extension)
{
    const QString suggestion =
        QFileInfo(source_).dir().filePath((figure_ ? tr("figure") : tr("table")) + '.' + extension);
    chooseNewFile(this, tr("Save As"), suggestion, [this](const QString& path) { saveAs(path); });
}

void ShareButton::saveAs(const QString& path)
{
    static const QHash<QString, FigureFormat> formats{
        {"png", FigureFormat::Png}, {"svg", FigureFormat::Svg}, {"pdf", FigureFormat::Pdf}};
    const QString extension = QFileInfo(path).suffix().toLower();
    const bool isFigure = figure_ && formats.contains(extension);
    if (!isFigure && extension != "csv") {
        tell(window(), tr("It was not saved"),
             tr("The file’s name must have one of these endings: %1")
                 .arg(figure_ ? QString(".png, .svg, .pdf, .csv") : QString(".csv")));
        return;
    }
    const std::string bytes =
        isFigure ? figureBytes(*figure_, caption_, formats[extension]).toStdString() : table_().toCsv();
    saving_.start(
        [path, bytes, source = source_](const Progress&) {
            checkExportPath(source, path);
            writeWholeFile(path, bytes);
        },
        [] {}, [this](const Error& error) { tell(window(), tr("It was not saved"), error.text()); });
}

} // namespace tiebreak
