#pragma once

#include <algorithm>
#include <chrono>
#include <coroutine>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include <QtCore>
#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif
