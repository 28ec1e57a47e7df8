/* Lets a Java program have any class name, in a file of any name. */
#pragma once

#include "bench/programs/build.h"

/* Makes {source} a copy that is named after its public class, as javac demands. */
bool java_name_source(build *build, gb_message *why);

/* Makes {product} the class that has `main`, and {tool} the `java` that goes with the compiler. */
bool java_find_main_class(build *build, gb_message *why);
