#include "gui/convert/ReportPane.h"

#include "gui/convert/SourceExcerpt.h"
#include "gui/editor/Places.h"
#include "gui/models/ReportRows.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QSplitter>

namespace sw {
namespace {

/// A field's mark is indented like a field, but follows its entry's last line.
QStringList entryOwning(const Document &document, SourceLocation place)
{
    constexpr int keyColumn = 3;
    const QList<QStringView> lines = QStringView(document.text()).split('\n');
    while (place.column > keyColumn && place.line > 1
           && lines.value(place.line - 1).trimmed().startsWith('#'))
        --place.line;
    return places::entryAt(document, places::offsetOf(document.text(), place));
}

} // namespace

ReportPane::ReportPane(const Studio &studio)
    : Pane(tr("Report")), m_studio(studio), m_model(new RowModel(this)), m_view(new RowView(m_model)),
      m_excerpt(new SourceExcerpt), m_verdict(new Chip),
      m_headline(new Label({}, Tone::Plain, TextStyle::Strong)),
      m_summary(new Label({}, Tone::Muted, TextStyle::Small)),
      m_jump(new QAction(themedIcon("field-source"), tr("Show in the stack"), this))
{
    auto *copyAll = new QAction(themedIcon("copy"), tr("Copy the report"), this);
    copyAll->setObjectName("copyReport");
    m_jump->setObjectName("showInStack");
    m_verdict->setObjectName("reportVerdict");
    m_view->setObjectName("report");
    m_view->setAccessibleName(tr("Report"));
    QToolButton *jumpButton = glyphButton(m_jump);
    jumpButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_headline);
    words->addWidget(m_summary);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 4, 6);
    bar->setSpacing(4);
    bar->addWidget(m_verdict);
    bar->addSpacing(8);
    bar->addLayout(words, 1);
    bar->addWidget(jumpButton);
    bar->addWidget(glyphButton(copyAll));
    auto *halves = new QSplitter;
    halves->addWidget(m_view);
    halves->addWidget(m_excerpt);
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(1);
    halves->setSizes({1200, 800});
    halves->setFocusProxy(m_view);
    content()->addLayout(bar);
    content()->addWidget(new Hairline);
    addView(halves);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ReportPane::followSelection);
    connect(m_view, &RowView::activated, this, [this](const QModelIndex &index) {
        // The row that the view made current on gaining the focus is not selected yet.
        m_view->setCurrentIndex(index);
        jump();
    });
    connect(m_jump, &QAction::triggered, this, &ReportPane::jump);
    connect(copyAll, &QAction::triggered, this, &ReportPane::copy);
    connect(studio.document(), &Document::wasReset, this, [this] {
        m_entries.clear();
        m_model->setRows({});
        emit emptied();
    });
}

QList<ReportPane::Entry> ReportPane::entriesOf(const ConversionReport &report) const
{
    const convert::Conversion &conversion = report.conversion;
    QList<Entry> entries;
    for (const convert::Omission &omission : conversion.skipped) {
        const Row row{
            .glyph = "skipped",
            .glyphTone = Tone::Warning,
            .title = omission.what,
            .wraps = true,
            .badge = {.word = omission.place.file.isEmpty() ? QString() : placeText(omission.place)},
            .lines = {{omission.why}}};
        entries.append({row, omission.place,
                        report.isImport ? report.marks.value(entries.size()) : OmissionMark{omission.place}});
    }
    for (const Diagnostic &warning : conversion.warnings) {
        Row row = problemRows({warning}).first().row;
        row.badge.word = warning.location.file.isEmpty() ? QString() : placeText(warning.location);
        entries.append({row, warning.location, {warning.location}});
    }
    for (const convert::WrittenFile &file : conversion.files) {
        const QFileInfo written(file.path);
        const Row row{.glyph = "file",
                      .title = tr("Wrote %1").arg(written.fileName()),
                      .aside = QDir::toNativeSeparators(written.path())};
        entries.append({row, {}, {{file.path, 1, 1}}});
    }
    return entries;
}

void ReportPane::setReport(const ConversionReport &report)
{
    const int leftOut = int(report.conversion.skipped.size());
    m_entries = entriesOf(report);
    m_secretFile = report.secretFile;
    m_verdict->setBadge(leftOut == 0 ? Badge{"done", tr("Nothing left out"), Tone::Success}
                                     : Badge{"warning", tr("%1 left out").arg(leftOut), Tone::Warning});
    m_headline->setText(report.headline);
    m_summary->setText(tr("Resources carried over: %1.").arg(report.conversion.converted) + ' '
                       + report.nextStep);
    QList<RowBranch> rows;
    for (const Entry &entry : std::as_const(m_entries))
        rows += {entry.row};
    // Smooth scrolling has to measure every row.
    m_view->setVerticalScrollMode(rows.size() > 100 ? RowView::ScrollPerItem : RowView::ScrollPerPixel);
    m_model->setRows(rows);
    m_excerpt->setVisible(report.isImport && std::ranges::any_of(m_entries, [](const Entry &entry) {
                              return entry.source.line > 0;
                          }));
    setCount(leftOut);
    followSelection();
}

ReportPane::Entry ReportPane::selectedEntry() const
{
    return m_entries.value(m_view->selectionModel()->selectedIndexes().value(0).row());
}

SourceLocation ReportPane::placeInStack(const Entry &entry) const
{
    const Document &document = *m_studio.document();
    SourceLocation place = entry.inStack.place;
    if (place.file != m_studio.session->options().file)
        return document.sketch()->moduleFiles.contains(place.file) ? place : SourceLocation();
    if (entry.inStack.firstLine.isEmpty())
        return place;
    // Edits move a mark, and whoever has dealt with one deletes it.
    const QStringView text = document.text();
    if (text.sliced(places::offsetOf(text, place)).startsWith(entry.inStack.firstLine))
        return place;
    const qsizetype offset = text.indexOf(entry.inStack.firstLine);
    if (offset < 0)
        return {};
    const QStringView before = text.first(offset);
    return {place.file, int(before.count('\n') + 1), int(offset - before.lastIndexOf('\n'))};
}

void ReportPane::followSelection()
{
    const Entry entry = selectedEntry();
    const SourceLocation place = placeInStack(entry);
    m_jump->setEnabled(place.line > 0);
    const Document &document = *m_studio.document();
    if (place.line > 0 && place.file == m_studio.session->options().file) {
        const QStringList holder = entryOwning(document, place);
        if (!holder.isEmpty())
            m_studio.selection->selectEntry(holder[0], holder[1]);
    }
    if (m_excerpt->isHidden())
        return;
    if (entry.source.line == 0)
        m_excerpt->say(tr("Select a row to see its place in the source."));
    else if (entry.source.file == m_secretFile)
        m_excerpt->say(tr("A state holds secrets, so it is not shown."));
    else
        m_excerpt->showPlace(entry.source);
}

void ReportPane::jump()
{
    const SourceLocation place = placeInStack(selectedEntry());
    m_jump->setEnabled(place.line > 0);
    if (place.line > 0)
        emit m_studio.selection->jumpRequested({place.file, place.line, 1});
}

void ReportPane::copy() const
{
    QStringList parts{dotted({m_headline->text(), m_verdict->text()})};
    for (const Entry &entry : m_entries)
        parts += entry.row.text();
    QGuiApplication::clipboard()->setText(parts.join("\n\n") + '\n');
}

} // namespace sw
