#include "ui/screening/search_list.h"

#include "app/base/text.h"
#include "ui/common/file_chooser.h"
#include "ui/common/task_meter.h"
#include "widgets/banner.h"
#include "widgets/layouts.h"
#include "widgets/push_button.h"
#include "widgets/text_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableWidget>

namespace tiebreak {

SearchList::SearchList(SnapshotPtr review, QWidget* parent)
    : QWidget(parent),
      review_(std::move(review)),
      table_(new QTableWidget(0, 3)),
      complaints_(new Banner(theme::Tone::Warning, this))
{
    setAcceptDrops(true);
    complaints_->setObjectName("searches.complaints");
    table_->setObjectName("searches.new");
    table_->setAccessibleName(tr("Searches"));
    table_->setHorizontalHeaderLabels({tr("File"), tr("Database"), tr("Records")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    table_->verticalHeader()->hide();
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    table_->setMinimumHeight(3 * fontMetrics().height());
    QPushButton* more = makeButton(tr("Add &Files…"), this, [this] { browse(); });
    QPushButton* remove = makeButton(tr("&Remove"), this, [this] {
        searches_.erase(searches_.begin() + table_->currentRow());
        table_->removeRow(table_->currentRow());
        Q_EMIT changed();
    });
    auto* meter = new TaskMeter;
    meter->watch(reading_, tr("Reading…"));
    remove->setEnabled(false);
    setLayout(
        column({Grow{table_},
                row({more, remove, new TextLabel(tr("Or drop them here."), theme::Tone::Muted), Stretch{}, meter}),
                complaints_}));
    setFocusProxy(more);

    connect(table_, &QTableWidget::currentCellChanged, remove, [remove](int row) { remove->setEnabled(row >= 0); });
    connect(&reading_, &Task::runningChanged, this, &SearchList::changed);
    connect(&reading_, &Task::canceled, this, [this] { waiting_.clear(); });
}

void SearchList::browse()
{
    chooseExistingFiles(this, tr("The Databases’ Exports"),
                        searches_.empty() ? QString() : QFileInfo(searches_.back().path).path(),
                        [this](const QStringList& paths) { add(paths); });
}

void SearchList::add(const QStringList& paths)
{
    complaints_->setMessage({});
    waiting_ << paths;
    if (!reading_.isRunning())
        readNext();
}

void SearchList::readNext()
{
    Q_EMIT changed();
    if (waiting_.isEmpty())
        return;
    reading_.start([path = waiting_.takeFirst()](const Progress& progress) { return examineSearch(path, progress); },
                   [this](const NewSearch& search) {
                       list(search);
                       readNext();
                   },
                   [this](const Error& error) {
                       complain(error.text());
                       readNext();
                   });
}

void SearchList::list(const NewSearch& search)
{
    const Message objection = objectionTo(search, searches_, review_.get());
    complain((objection.isEmpty() ? search.caution : objection).text());
    if (!objection.isEmpty())
        return;
    auto* database = new QComboBox;
    database->setAccessibleName(tr("Database"));
    database->setEditable(true);
    for (const Search& earlier : review_ ? review_->searches : std::vector<Search>()) {
        if (database->findText(earlier.database) < 0)
            database->addItem(earlier.database);
    }
    database->setCurrentText(search.database);
    const int row = table_->rowCount();
    table_->insertRow(row);
    table_->setItem(row, 0, new QTableWidgetItem(QFileInfo(search.path).fileName()));
    table_->setCellWidget(row, 1, database);
    table_->setItem(row, 2, new QTableWidgetItem(formatCount(search.recordCount)));
    table_->item(row, 2)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    searches_.push_back(search);
}

void SearchList::complain(const QString& text)
{
    constexpr qsizetype longest = 600;
    complaints_->setMessage(elided((complaints_->message() + '\n' + text).trimmed(), longest));
}

std::vector<NewSearch> SearchList::searches() const
{
    std::vector<NewSearch> named = searches_;
    for (int row = 0; row < table_->rowCount(); ++row)
        named[row].database = qobject_cast<QComboBox*>(table_->cellWidget(row, 1))->currentText();
    return named;
}

void SearchList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedPaths(*event->mimeData()).isEmpty());
}

void SearchList::dropEvent(QDropEvent* event)
{
    add(droppedPaths(*event->mimeData()));
}

} // namespace tiebreak
