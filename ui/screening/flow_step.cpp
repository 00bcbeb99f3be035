#include "ui/screening/flow_step.h"

#include "app/base/atomic_file.h"
#include "app/output/export/export.h"
#include "app/output/prisma/review_files.h"
#include "app/output/prisma/screening_methods.h"
#include "ui/common/file_chooser.h"
#include "ui/common/form_dialog.h"
#include "ui/reports/report_view.h"
#include "widgets/drawing.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QPlainTextEdit>

namespace tiebreak {
namespace {

QString writeFlowFigure(const ScreeningState& state, const QString& path, const Progress& /*progress*/)
{
    const FigureType type = figureTypeOf(path);
    checkExportPath(*state.snapshot->index, path);
    QByteArray bytes = FlowFigure(state.flow.value()).svg;
    if (type != FigureType::Svg)
        bytes = type == FigureType::Png ? drawingAsPng(bytes) : drawingAsPdf(bytes);
    writeWholeFile(path, bytes.toStdString());
    return FlowStep::tr("Wrote %1.").arg(path);
}

template <auto Export>
QString writeReports(const ScreeningState& state, const QString& path, const Progress& progress)
{
    return describe(ExportCounts{.files = {{path, Export(state.snapshot, path, progress)}}});
}

} // namespace

FlowStep::FlowStep(Session& session)
    : ScreeningStep(session),
      figure_(new DrawingView),
      table_(makeTable("flow")),
      resume_(makeEditButton(tr("&Go On with the Unread Records"),
                             [this] { this->session().review.submit(ResumeScreening()); }))
{
    figure_->setObjectName("flow.figure");
    figure_->setAccessibleName(tr("PRISMA 2020 flow diagram"));
    resume_->hide();
    QWidget* side = holding(column(
        {row({makeSaveButton(tr("&Save the Figure"), "prisma",
                             {{tr("As SVG…"), "svg"}, {tr("As PNG…"), "png"}, {tr("As PDF…"), "pdf"}}, writeFlowFigure),
              makeButton(tr("&Methods Paragraph…"), this, [this] { showMethods(); })}),
         row({makeSaveButton(tr("Export the &Included…"), "included", {{{}, "ris"}}, writeReports<exportIncluded>),
              makeSaveButton(tr("Export the E&xcluded"), "excluded",
                             {{tr("For Excel…"), "xlsx"}, {tr("As CSV…"), "csv"}}, writeReports<exportExcluded>)}),
         resume_, Grow{table_}}));
    side->setFixedWidth(std::max(26 * fontMetrics().height(), side->minimumSizeHint().width()));
    setLayout(row({Grow{figure_}, side}, 12, {8, 2, 8, 2}));
    connect(figure_, &DrawingView::clicked, this,
            [this](std::size_t link) { Q_EMIT recordsRequested(links_[link].query); });
}

QPushButton* FlowStep::makeSaveButton(const QString& text, const QString& name,
                                      const std::vector<std::pair<QString, QString>>& kinds, const Write& write)
{
    if (kinds.size() == 1)
        return makeButton(text, this, [=, this] { save(name + '.' + kinds.front().second, write); });
    auto* button = new QPushButton(text);
    button->setMenu(new QMenu(button));
    for (const auto& [label, extension] : kinds)
        button->menu()->addAction(label, this,
                                  [this, write, fileName = QString(name + '.' + extension)] { save(fileName, write); });
    return button;
}

void FlowStep::save(const QString& fileName, const Write& write)
{
    chooseNewFile(this, tr("Save As"), QFileInfo(session().source()).dir().filePath(fileName),
                  [this, write](const QString& path) {
                      writing_.start(
                          [=, snapshot = session().review.snapshot()](const Progress& progress) {
                              return write({snapshot, progress}, path, progress);
                          },
                          [this](const QString& message) { Q_EMIT informed(message); }, onError());
                  });
}

void FlowStep::showMethods()
{
    auto* dialog = new FormDialog(tr("Methods Paragraph"), {}, this);
    auto* text = new QPlainTextEdit;
    text->setObjectName("methods");
    text->setAccessibleName(dialog->windowTitle());
    text->setTabChangesFocus(true);
    text->setMinimumSize(QSize(36, 15) * fontMetrics().height());
    dialog->setContent(column({text}));
    dialog->addButton(tr("C&opy"), [text] { QApplication::clipboard()->setText(text->toPlainText()); });
    (new Task(dialog))
        ->start([snapshot = session().review.snapshot()](
                    const Progress& progress) { return screeningMethods(snapshot, Flow(snapshot, {}, progress)); },
                [text](const QString& methods) { text->setPlainText(methods); }, onError());
    dialog->open();
}

StepStatus FlowStep::showState(const ScreeningStatePtr& state)
{
    const Flow& flow = state->flow.value();
    FlowFigure figure(flow);
    links_ = std::move(figure.links);
    std::vector<QRect> areas(links_.size());
    std::ranges::transform(links_, areas.begin(), &FlowFigure::Link::area);
    figure_->setDrawing(figure.svg, std::move(areas));
    table_->setTable(flow.table());
    resume_->setVisible(flow[Standing::LeftUnread].count > 0);
    return {flow.isFinished() ? tr("Ready") : tr("Not finished"), flow.isFinished()};
}

} // namespace tiebreak
