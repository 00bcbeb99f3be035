#include "ui/review/sheet_view.h"

#include "app/session/views/highlights.h"
#include "ui/common/highlight_format.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextFrame>

namespace tiebreak {
namespace {

using theme::Tone;

class Typesetter {
public:
    Typesetter(QTextDocument* document, const QWidget& widget) : cursor_(document), widget_(widget) {}

    void paragraph(int spaceAbove, const QBrush& background = {})
    {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        block.setBackground(background);
        if (cursor_.atStart())
            cursor_.setBlockFormat(block);
        else
            cursor_.insertBlock(block, {});
    }

    QTextCharFormat format(Tone tone, double scale = 1, QFont::Weight weight = QFont::Normal) const
    {
        QTextCharFormat characters;
        characters.setFont(theme::scaled(widget_.font(), scale, weight));
        characters.setForeground(theme::ink(tone, widget_.palette()));
        return characters;
    }

    void write(const QString& text, const QTextCharFormat& characters) { cursor_.insertText(text, characters); }

    int position() const { return cursor_.position(); }

    /// The names of a structured abstract's parts, such as METHODS, are set in bold.
    void prose(const RecordSheet& sheet)
    {
        constexpr double leading = 112;
        paragraph(8);
        QTextBlockFormat block;
        block.setLineHeight(leading, QTextBlockFormat::ProportionalHeight);
        cursor_.mergeBlockFormat(block);
        static const QRegularExpression partName(R"((?<=^|[.?!)] |\n)\p{Lu}[\p{Lu} ,/&]{2,40}\p{Lu}\s?:)");
        qsizetype written = 0;
        for (const QRegularExpressionMatch& name : partName.globalMatch(sheet.text)) {
            write(sheet.text.mid(written, name.capturedStart() - written), format(Tone::Plain, 1.08));
            write(name.captured(), format(Tone::Plain, 1, QFont::DemiBold));
            written = name.capturedEnd();
        }
        write(sheet.text.mid(written), format(Tone::Plain, 1.08));
        write(sheet.textNote, format(Tone::Muted));
        if (!sheet.textOrigin.isEmpty()) {
            paragraph(2);
            write(sheet.textOrigin, format(Tone::Muted, 0.92));
        }
    }

    void heading(const RecordSheet& sheet)
    {
        paragraph(0);
        if (!sheet.title.isEmpty()) {
            write(sheet.title, format(Tone::Plain, 1.25, QFont::DemiBold));
            paragraph(3);
        }
        write(sheet.byline.join(" · "), format(Tone::Muted));
        for (const RecordSheet::Link& link : sheet.links) {
            write(" · ", format(Tone::Muted));
            QTextCharFormat anchor = format(Tone::Plain);
            anchor.setAnchor(true);
            anchor.setAnchorHref(link.url.toString(QUrl::FullyEncoded));
            anchor.setForeground(widget_.palette().link());
            anchor.setFontUnderline(true);
            write(link.label, anchor);
        }
    }

    void alert(const RecordSheet::Alert& alert)
    {
        const Tone tone = alert.severe ? Tone::Danger : Tone::Muted;
        paragraph(6, theme::wash(tone, widget_.palette()));
        write((alert.severe ? QString(" ⚠ ") : QString(" ")) + alert.text,
              alert.severe ? format(tone, 1.1, QFont::Bold) : format(Tone::Plain));
    }

    void section(const RecordSheet::Section& section)
    {
        int spaceAbove = 10;
        if (!section.title.isEmpty()) {
            paragraph(std::exchange(spaceAbove, 2));
            write(section.title + "  ", format(Tone::Plain, 1, QFont::DemiBold));
            write(section.note, format(Tone::Muted));
        }
        for (const RecordSheet::Entry& entry : section.entries) {
            paragraph(std::exchange(spaceAbove, 2));
            write(SheetView::tr("%1: ").arg(entry.label), format(Tone::Muted));
            write(entry.value, format(Tone::Plain));
            if (!entry.help.isEmpty())
                write(" — " + entry.help, format(Tone::Muted, 0.92));
        }
    }

    void glossary(const RecordSheet::Section& section)
    {
        QTextCharFormat slanted = format(Tone::Muted);
        slanted.setFontItalic(true);
        paragraph(16);
        write(section.title, format(Tone::Plain, 1.2, QFont::DemiBold));
        if (!section.note.isEmpty()) {
            paragraph(2);
            write(section.note, format(Tone::Muted));
        }
        for (const RecordSheet::Entry& entry : section.entries) {
            paragraph(7);
            write(entry.label + "  ", format(Tone::Plain, 1, QFont::DemiBold));
            write(entry.value, format(Tone::Plain));
            for (const QString& example : entry.examples) {
                paragraph(0);
                write(SheetView::tr("Example: %1").arg(example), slanted);
            }
        }
    }

private:
    QTextCursor cursor_;
    const QWidget& widget_;
};

} // namespace

SheetView::SheetView(QWidget* parent) : QTextBrowser(parent)
{
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, &QDesktopServices::openUrl);
}

void SheetView::setSheet(const RecordSheet& sheet, bool keepScroll)
{
    sheet_ = sheet;
    const int scrolled = keepScroll ? verticalScrollBar()->value() : 0;
    clear();
    QTextCursor edit(document());
    edit.beginEditBlock();
    Typesetter setter(document(), *this);
    if (!sheet_.title.isEmpty() || !sheet_.byline.isEmpty())
        setter.heading(sheet_);
    for (const RecordSheet::Alert& alert : sheet_.alerts)
        setter.alert(alert);
    if (!sheet_.text.isEmpty() || !sheet_.textNote.isEmpty())
        setter.prose(sheet_);
    sectionStarts_.clear();
    for (const RecordSheet::Section& section : sheet_.sections) {
        sectionStarts_.push_back(setter.position() + 1);
        if (section.isGlossary)
            setter.glossary(section);
        else
            setter.section(section);
    }
    limitLineLength();
    edit.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
    highlight();
}

void SheetView::setHighlights(const std::vector<HighlightList>& lists)
{
    if (std::exchange(highlights_, lists) != lists)
        highlight();
}

void SheetView::scrollToSection(std::size_t section)
{
    if (section >= sectionStarts_.size())
        return;
    const QTextBlock heading = document()->findBlock(sectionStarts_[section]);
    verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(heading).top()) - 4);
}

void SheetView::highlight()
{
    const QString text = toPlainText();
    QList<ExtraSelection> marks;
    const auto mark = [&](const std::vector<TextSpan>& spans, const QTextCharFormat& format) {
        for (const TextSpan span : spans) {
            QTextCursor cursor(document());
            cursor.setPosition(static_cast<int>(span.start));
            cursor.setPosition(static_cast<int>(span.end()), QTextCursor::KeepAnchor);
            marks << ExtraSelection{cursor, format};
        }
    };
    for (const HighlightList& list : highlights_)
        mark(findWords(text, list.words, Matching::WholeWords), highlightFormat(list.color, palette()));
    QTextCharFormat sought;
    sought.setBackground(
        theme::blend(palette().base().color(), QColor(0xffd400), theme::isDark(palette()) ? 0.3 : 0.45));
    mark(findWords(text, words_), sought);
    setExtraSelections(marks);
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    limitLineLength();
}

void SheetView::limitLineLength()
{
    // This is about 90 letters of prose. Longer lines are hard to follow.
    const int widest = 88 * fontMetrics().horizontalAdvance("ne") / 2;
    QTextFrameFormat frame = document()->rootFrame()->frameFormat();
    const double margin = document()->documentMargin() + std::max(0, viewport()->width() - widest) / 2.0;
    if (frame.leftMargin() == margin)
        return;
    frame.setLeftMargin(margin);
    frame.setRightMargin(margin);
    document()->rootFrame()->setFrameFormat(frame);
}

void SheetView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        setSheet(sheet_, true);
}

} // namespace tiebreak
