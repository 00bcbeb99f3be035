#pragma once

#include "app/analysis/audit/estimate_tables.h"

#include <variant>

namespace tiebreak {

/// The contents of a report, independent of the output format. All its text is plain.
struct Document {
    struct Heading {
        int level = 1;
        QString text;
    };

    struct Paragraph {
        enum class Style : std::uint8_t { Plain, Note, Caution };

        QString text;
        Style style = Style::Plain;
    };

    struct List {
        QStringList items;
    };
    struct Plot {
        QString title;
        std::vector<EstimateLine> lines;
    };

    QString title;
    std::vector<std::variant<Heading, Paragraph, List, ReportTable, Plot>> blocks;

    template <typename Block>
    void add(Block block)
    {
        blocks.emplace_back(std::move(block));
    }
    void addNote(const QString& text) { add(Paragraph{text, Paragraph::Style::Note}); }
    void addCaution(const QString& text)
    {
        if (!text.isEmpty())
            add(Paragraph{text, Paragraph::Style::Caution});
    }
};

} // namespace tiebreak
