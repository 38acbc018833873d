#pragma once

#include "gui/panes/Studio.h"

#include <QSplitter>

class QStackedWidget;

namespace sw {

class CloudCatalog;
class GraphPane;
class TopologyPane;
class YamlPane;

/// The middle of the window: the topology or the run, and the text beside it.
class Stage final : public QSplitter {
    Q_OBJECT

public:
    enum class Picture { Topology, Run };

    Stage(const Studio &studio, CloudCatalog *catalog);

    Picture picture() const;
    void showPicture(Picture picture);
    bool showsYaml() const;
    bool isTyping() const;
    void showYaml(bool shown);
    TopologyPane *topology() const { return m_topology; }
    void takeFocus();

signals:
    void pictureChanged();
    /// By the user.
    void yamlToggled();

private:
    QWidget *makeSwitch() const;

    Studio m_studio;
    QStackedWidget *m_pictures;
    TopologyPane *m_topology;
    GraphPane *m_graph;
    YamlPane *m_yaml;
};

} // namespace sw
