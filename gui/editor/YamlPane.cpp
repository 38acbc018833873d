#include "gui/editor/YamlPane.h"

namespace sw {

YamlPane::YamlPane(const Studio &) : Pane(tr("YAML")) {}

} // namespace sw
