import { measureScaling } from './engine/scaling';
import { measureLongestRun, measureSpeed } from './engine/speed';

await measureSpeed();
measureLongestRun();
measureScaling();
