#include "ui/review/sheet_view.h"

#include "app/session/views/highlights.h"
#include "widgets/theme.h"

#include <QDesktopServices>
#include <QScrollBar>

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

    void heading(const RecordSheet& sheet)
    {
        paragraph(0);
        write(sheet.title, format(Tone::Plain, 1.25, QFont::DemiBold));
        paragraph(3);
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
    if (!sheet_.title.isEmpty())
        setter.heading(sheet_);
    for (const RecordSheet::Alert& alert : sheet_.alerts)
        setter.alert(alert);
    if (!sheet_.text.isEmpty() || !sheet_.textNote.isEmpty()) {
        setter.paragraph(8);
        setter.write(sheet_.text, setter.format(Tone::Plain, 1.08));
        setter.write(sheet_.textNote, setter.format(Tone::Muted));
    }
    for (const RecordSheet::Section& section : sheet_.sections)
        setter.section(section);
    edit.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
    highlight();
}

void SheetView::highlight()
{
    QList<ExtraSelection> marks;
    for (const TextSpan span : findWords(toPlainText(), words_)) {
        ExtraSelection mark{QTextCursor(document())};
        mark.cursor.setPosition(static_cast<int>(span.start));
        mark.cursor.setPosition(static_cast<int>(span.end()), QTextCursor::KeepAnchor);
        mark.format.setBackground(
            theme::blend(palette().base().color(), QColor(0xffd400), theme::isDark(palette()) ? 0.3 : 0.45));
        marks << mark;
    }
    setExtraSelections(marks);
}

void SheetView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        setSheet(sheet_, true);
}

} // namespace tiebreak
