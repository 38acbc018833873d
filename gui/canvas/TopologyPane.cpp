#include "gui/canvas/TopologyPane.h"

#include "gui/canvas/CanvasCommands.h"
#include "gui/canvas/Gestures.h"
#include "gui/canvas/Minimap.h"
#include "gui/canvas/ModuleView.h"
#include "gui/canvas/TopologyLayout.h"
#include "gui/graph/CanvasView.h"
#include "gui/panes/ZoomControls.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QGuiApplication>

namespace sw {
namespace {

/// Lies over the empty canvas, and lets drops through.
QWidget *makeInvitation(QWidget *view)
{
    auto *glyph = new GlyphLabel(32);
    glyph->setGlyph("kind-network", Tone::Accent);
    auto *words = new QVBoxLayout(new QWidget);
    words->setSpacing(8);
    words->addWidget(glyph, 0, Qt::AlignHCenter);
    for (Label *line :
         {Label::wrapped(TopologyPane::tr("Start with a network"), Tone::Plain, TextStyle::Heading),
          Label::wrapped(TopologyPane::tr("Drag one here from the palette, then drop servers on it."),
                         Tone::Muted)}) {
        line->setAlignment(Qt::AlignCenter);
        words->addWidget(line);
    }
    words->parentWidget()->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *centre = new QVBoxLayout(view);
    centre->addStretch();
    centre->addWidget(words->parentWidget());
    centre->addStretch();
    return words->parentWidget();
}

} // namespace

TopologyPane::TopologyPane(const Studio &studio, CloudCatalog *catalog)
    : Pane(tr("Topology")), m_studio(studio), m_scene(new TopologyScene(studio, this)),
      m_view(new CanvasView(m_scene)), m_strip(new QHBoxLayout(new QWidget)),
      m_status(new Label({}, Tone::Muted)), m_invitation(makeInvitation(m_view)),
      m_inside(new ModuleView(studio))
{
    auto *editor = new TopologyEditor(studio, m_scene, catalog, this);
    auto *gestures = new Gestures(studio, m_scene, editor, m_view);
    const auto *commands = new CanvasCommands(studio, m_scene, editor, m_view);
    new Minimap(m_scene, m_view);
    m_view->setObjectName("topology");
    m_view->setOverlay([gestures](QPainter *painter) { gestures->paint(painter); });
    m_status->setObjectName("topologyStatus");

    m_strip->setContentsMargins(12, 0, 4, 0);
    m_strip->setSpacing(0);
    m_strip->addWidget(m_status, 1);
    auto *tools = new QHBoxLayout(new QWidget);
    tools->setContentsMargins({});
    tools->setSpacing(0);
    tools->addWidget(glyphButton(commands->named("arrange")));
    tools->addWidget(new ZoomControls(studio.commands, m_view));
    m_strip->addWidget(tools->parentWidget());
    QWidget *strip = m_strip->parentWidget();
    strip->setBackgroundRole(QPalette::Window);
    strip->setAutoFillBackground(true);
    strip->setFixedHeight(fontMetrics().height() + 15);
    content()->addWidget(strip);
    content()->addWidget(new Hairline);
    addView(m_view);
    addModuleView(commands, tools->parentWidget());

    connect(gestures, &Gestures::nodeOpened, this, [commands] {
        if (QAction *enter = commands->named("enterModule"); enter->isEnabled())
            enter->trigger();
        else if (QAction *rename = commands->named("rename"))
            rename->trigger();
    });
    connect(studio.document(), &Document::wasReset, m_view, &CanvasView::fit);
    connect(studio.document(), &Document::sketched, this, &TopologyPane::refresh);
    connect(studio.session, &StackSession::changed, this, &TopologyPane::refresh);
    connect(studio.session, &StackSession::phaseChanged, this, [this] {
        // What is to be deleted is placed below the rest, perhaps out of sight.
        if (m_studio.session->phase() == StackSession::Phase::Reviewing
            && summarize(m_studio.session->review()->changes).remove > 0)
            m_view->fit();
    });
    connect(studio.session, &StackSession::inspected, editor, [editor] { editor->hints(); });
    connect(studio.selection, &Selection::changed, this, [this] {
        if (!isVisible() || QGuiApplication::mouseButtons() != Qt::NoButton
            || m_studio.selection->keys().size() != 1)
            return;
        const int node = m_scene->topology().index.value(m_studio.selection->key(), -1);
        const TopologyNode shown = m_scene->topology().nodes.value(node);
        if (shown.form == TopologyNode::Form::Badge)
            return m_view->reveal(TopologyPainter::openedBox(shown, m_scene->lookOf(node)));
        const QRectF box = shown.box;
        m_view->reveal(
            {box.topLeft(), box.size().boundedTo({2 * metrics::cardWidth, 2 * metrics::cardHead})});
    });
}

void TopologyPane::addModuleView(const CanvasCommands *commands, QWidget *tools)
{
    auto *zoom = new ZoomControls(m_studio.commands, m_inside->view());
    m_strip->addWidget(zoom);
    content()->addWidget(m_inside, 1);
    zoom->hide();
    m_inside->hide();
    connect(commands->named("enterModule"), &QAction::triggered, this,
            [this] { m_inside->enter(m_studio.selection->key()); });
    connect(m_inside, &ModuleView::pathChanged, this, [this, tools, zoom] {
        const bool inside = !m_inside->path().isEmpty();
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        QWidget *shown = inside ? static_cast<QWidget *>(m_inside) : m_view;
        (inside ? static_cast<QWidget *>(m_view) : m_inside)->hide();
        shown->show();
        tools->setVisible(!inside);
        zoom->setVisible(inside);
        content()->parentWidget()->setFocusProxy(shown);
        if (hadFocus)
            shown->setFocus();
        refresh();
    });
}

void TopologyPane::showEvent(QShowEvent *)
{
    m_scene->setShown(true);
}

void TopologyPane::hideEvent(QHideEvent *)
{
    m_scene->setShown(false);
}

void TopologyPane::refresh()
{
    const StackSession &session = *m_studio.session;
    const Document &document = *m_studio.document();
    const SketchResource *call = document.sketch()->findModule(m_inside->path());
    const int count = int((call ? call->module->sketch : *document.sketch()).resources.size());
    m_invitation->setVisible(count == 0 && document.isSettled() && !document.isBroken() && !session.review()
                             && session.phase() != StackSession::Phase::Opening);
    m_status->setTone(document.isBroken() ? Tone::Danger : session.isBusy() ? Tone::Accent : Tone::Muted);
    if (document.isBroken())
        m_status->setText(tr("The text is broken; this is its last good picture"));
    else if (session.phase() == StackSession::Phase::Planning)
        m_status->setText(dotted({tr("Planning"), session.step()}));
    else if (session.phase() == StackSession::Phase::Applying)
        m_status->setText(tr("Applying"));
    else if (session.review())
        m_status->setText(tr("Coloured by what the plan will do"));
    else
        m_status->setText(count == 0   ? QString()
                          : count == 1 ? tr("1 resource")
                                       : tr("%n resources", nullptr, count));
}

} // namespace sw
